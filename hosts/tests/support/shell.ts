import { exec } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const CHECKOUT = fileURLToPath(new URL('../../../', import.meta.url))

/** What a user's shell would have in a project: its programs, and nothing that our own pnpm has set. */
export function environmentIn(folder: string): NodeJS.ProcessEnv {
  const ours =
    /^(npm_(package|lifecycle|command|execpath|config_(user_agent|verify|frozen|recursive))|pnpm_(config|script|package)|node_path|init_cwd|force_color)/i
  const inherited = Object.entries(process.env).filter(([name]) => !ours.test(name))
  const programs = (process.env.PATH ?? '').split(delimiter).filter((path) => !path.startsWith(CHECKOUT))
  const PATH = [join(folder, 'node_modules/.bin'), ...programs].join(delimiter)
  return { ...Object.fromEntries(inherited), PATH, NO_COLOR: '1' }
}

/** Resolves to all that a command printed, or rejects with it. */
export function run(folder: string, command: string, env = environmentIn(folder)): Promise<string> {
  return new Promise((resolve, reject) => {
    exec(command, { cwd: folder, env, maxBuffer: Infinity }, (error, out, err) => {
      if (error) reject(new Error(`${command} failed in ${folder}:\n${out}${err}`))
      else resolve(out + err)
    })
  })
}
