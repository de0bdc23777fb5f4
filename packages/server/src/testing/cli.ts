import { onTestFinished } from 'vitest'
import { runNode } from './process.js'

/** The real command, from its sources. */
export function runCli(flags: string[], env?: Record<string, string | undefined>) {
  const cli = runNode(['--import', 'tsx', 'src/cli.ts', ...flags], env)
  onTestFinished(async () => void (await cli.stop('SIGKILL')))
  return cli
}
