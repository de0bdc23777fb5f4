// Builds the packages, and publishes them to the registry that `--registry` names and to no other.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'

const USAGE = 'Name the registry to publish to, as in: npx pnpm@10 release:publish --registry URL'

/** Core goes first, so that a run that stops half way leaves nothing that cannot be installed. */
const FOLDERS = ['core', 'vue', 'server']

function stop(message) {
  console.error(message)
  process.exit(1)
}

function namedRegistry() {
  try {
    const { registry } = parseArgs({ options: { registry: { type: 'string' } } }).values
    if (URL.canParse(registry) && /^https?:\/\//.test(registry)) return registry
  } catch (error) {
    console.error(error.message)
  }
  stop(`${USAGE}\nThe URL starts with https:// or http://. No default registry is ever used.`)
}

function readPackage(folder) {
  const { name, version } = JSON.parse(readFileSync(`packages/${folder}/package.json`, 'utf8'))
  return { id: `${name}@${version}`, tarball: `./release/puzzle-widgets-${folder}-${version}.tgz` }
}

// On Windows, npm and pnpm are batch files, which only a shell can start.
const run = (program, args, stdio) =>
  spawnSync(program, args, { stdio, encoding: 'utf8', shell: process.platform === 'win32' })

/** A scope's registry in an npmrc outranks `--registry`, so the scope is given as well. */
const npm = (registry, args, stdio) =>
  run('npm', [...args, `--registry=${registry}`, `--@puzzle-widgets:registry=${registry}`], stdio)

/** What npm answers, or its `{ error }`. With retries, a wrong address would take over a minute to fail. */
function ask(registry, ...args) {
  const { stdout, error } = npm(registry, [...args, '--json', '--fetch-retries=0'], 'pipe')
  if (error) stop(`Cannot run npm: ${error.message}`)
  return stdout.trim() ? JSON.parse(stdout) : undefined
}

const loginHint = (registry) => `npm login --registry ${registry}`

/** Some registries have no `whoami`, so any other error is left for the later steps to find. */
function checkLogin(registry) {
  if (ask(registry, 'whoami')?.error?.code !== 'ENEEDAUTH') return
  stop(`You are not logged in to ${registry}. First run: ${loginHint(registry)}`)
}

/** The checksum of the tarball that the registry has for a version, if it has one. */
function publishedChecksum(registry, id) {
  const answer = ask(registry, 'view', id, 'dist.shasum')
  if (!answer?.error) return answer
  if (answer.error.code !== 'E404') stop(`Cannot look up ${id} on ${registry}\n${answer.error.summary}`)
}

const checksumOf = (file) => createHash('sha1').update(readFileSync(file)).digest('hex')

/** The packages use each other's internals, so those of one version must all come from the same code. */
function checkUnchanged(registry, packages) {
  const changed = packages.find(({ tarball, published }) => published && published !== checksumOf(tarball))
  if (!changed) return
  stop(
    `${registry} already has ${changed.id}, with other contents, so nothing was published.\n` +
      'To publish these, raise the version of all three packages.',
  )
}

function publish(registry, { id, tarball, published }) {
  if (published) return console.log(`${id} is already there.`)
  if (npm(registry, ['publish', tarball, '--loglevel=error'], 'inherit').status === 0) return
  stop(
    `${id} was not published. If your login has expired, run: ${loginHint(registry)}\n` +
      'Repeat this command to go on. It skips what is already there.',
  )
}

const registry = namedRegistry()
checkLogin(registry)
const packages = FOLDERS.map(readPackage).map((found) => ({
  ...found,
  published: publishedChecksum(registry, found.id),
}))

if (run('pnpm', ['release:pack'], 'inherit').status !== 0) stop('The build failed, so nothing was published.')
checkUnchanged(registry, packages)
for (const each of packages) publish(registry, each)
console.log(`All three packages are on ${registry}`)
