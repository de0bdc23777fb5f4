// Follows a Dockerfile without a container engine. A folder stands for the image, and this machine's Node for its base.
import { spawn } from 'node:child_process'
import { chmodSync, copyFileSync, mkdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { CHECKOUT, run } from './shell.js'

const isRoot = process.getuid?.() === 0

const linesOf = (file: string) =>
  readFileSync(join(CHECKOUT, file), 'utf8')
    .replaceAll('\\\n', '')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))

/** The files of the checkout that match a pattern, and that .dockerignore lets through. */
async function findInContext(pattern: string): Promise<string[]> {
  const expand = async (patterns: string) => (await run(CHECKOUT, `ls -d ${patterns}`)).trim().split('\n')
  const [first, ...exceptions] = linesOf('.dockerignore')
  if (first !== '*') throw new Error('.dockerignore must begin by leaving everything out.')
  const context = await expand(exceptions.map((line) => line.replace(/^!/, '')).join(' '))
  const files = (await expand(pattern)).filter((file) => context.includes(file))
  if (files.length === 0) throw new Error(`The build context has no ${pattern}.`)
  return files
}

export async function buildImage(root: string) {
  const image = { workdir: '', user: '', volume: '', port: '', entrypoint: [''], healthCheck: [''] }
  const env: Record<string, string> = { PATH: `${join(root, 'bin')}:/usr/bin:/bin` }
  const own = `${process.getuid?.()}:${process.getgid?.()}`

  const steps: Record<string, (text: string) => unknown> = {
    FROM(base) {
      if (!base.startsWith('node:')) throw new Error(`Cannot stand in for ${base}.`)
      // The image's user must reach Node, which may be installed in root's home.
      chmodSync(root, 0o755)
      mkdirSync(join(root, 'bin'))
      copyFileSync(process.execPath, join(root, 'bin/node'))
    },
    ENV(text) {
      const [name, value] = text.split('=')
      env[name] = value.replace(/^\//, `${root}/`).replace('$PATH', env.PATH)
    },
    WORKDIR: (path) => mkdirSync((image.workdir = join(root, path))),
    async COPY(text) {
      const patterns = text.split(' ')
      const target = join(image.workdir, patterns.pop() ?? '')
      for (const file of (await Promise.all(patterns.map(findInContext))).flat()) {
        copyFileSync(join(CHECKOUT, file), join(target, basename(file)))
      }
    },
    // Only root can give a file away, or become another user.
    RUN: (command) => run(image.workdir, isRoot ? command : command.replace(/(?<=chown )\S+/g, own)),
    USER: (user) => (image.user = user),
    VOLUME: (path) => (image.volume = join(root, path)),
    EXPOSE: (port) => (image.port = port),
    HEALTHCHECK: (text) => (image.healthCheck = JSON.parse(text.split(' CMD ')[1])),
    ENTRYPOINT: (text) => (image.entrypoint = JSON.parse(text)),
  }
  for (const line of linesOf('Dockerfile')) {
    const [name] = line.split(' ')
    if (!steps[name]) throw new Error(`Cannot follow ${name}.`)
    await steps[name](line.slice(name.length + 1))
  }

  /** Starts a program as the image's user, with only the image's environment and the given one. */
  function start([program, ...args]: string[], given: Record<string, string> = {}) {
    const [uid, gid] = (isRoot ? image.user : own).split(':').map(Number)
    const options = { cwd: image.workdir, env: { ...env, ...given }, uid, gid }
    return spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'inherit'] })
  }
  return { ...image, start }
}
