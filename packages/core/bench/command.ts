import { accessSync, constants } from 'node:fs'
import { resolve } from 'node:path'

/** pnpm runs scripts in their package's folder, but a path is meant from where the command was typed. */
export function readablePath(path: string): string {
  const full = resolve(process.env.INIT_CWD ?? '', path)
  try {
    accessSync(full, constants.R_OK)
  } catch (cause) {
    throw new Error(`Cannot read ${full}.`, { cause })
  }
  return full
}

/** Exits with 1 if the command returns false, or with its message if it throws. */
export function runCommand(usage: string, command: () => boolean): void {
  try {
    process.exitCode = command() ? 0 : 1
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\nUsage: ${usage}`)
    process.exitCode = 1
  }
}
