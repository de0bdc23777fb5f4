import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

const PACKAGE = fileURLToPath(new URL('../..', import.meta.url))

/** Runs Node in the package's folder, on none of the caller's own settings. */
export function runNode(args: string[], env: Record<string, string | undefined> = {}) {
  const child = spawn(process.execPath, args, {
    cwd: PACKAGE,
    env: { ...process.env, DATABASE_URL: '', PUZZLE_WIDGETS_SECRET: '', ...env },
  })
  const output = { lines: [] as string[], errors: '' }
  const lines = createInterface(child.stdout).on('line', (line) => output.lines.push(line))
  child.stderr.on('data', (chunk) => (output.errors += chunk))
  const exited = once(child, 'close').then(([code]): number | null => code)

  /** The URL in the log line that says that it is listening. Ask before anything is awaited. */
  const listening = () =>
    new Promise<string>((resolve, reject) => {
      lines.on('line', (line) => line.includes('"msg":"listening"') && resolve(JSON.parse(line).url))
      void exited.then(() => reject(new Error(`The server ended before it was listening. ${output.errors}`)))
    })

  async function stop(signal: NodeJS.Signals): Promise<number | null> {
    child.kill(signal)
    return exited
  }

  return { pid: child.pid, output, exited, listening, stop }
}
