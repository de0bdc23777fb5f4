import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

const CLI = fileURLToPath(new URL('../../../packages/server/dist/cli.js', import.meta.url))

export const SECRET = 'a secret for browser tests, and for nothing else'

/** The real command, in a process of its own, so that a test can kill it. */
export class RaceServer {
  url = ''
  private process?: ChildProcess
  private readonly data = mkdtempSync(join(tmpdir(), 'race-'))

  constructor(private readonly origin: string) {}

  /** A second start keeps the port and the data. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0'
    const flags = ['--guests', '--port', port, '--data', this.data, '--origin', this.origin]
    const child = spawn(process.execPath, [CLI, ...flags], {
      env: { ...process.env, PUZZLE_WIDGETS_SECRET: SECRET, DATABASE_URL: undefined },
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    this.process = child
    this.url = await new Promise((resolve, reject) => {
      child.once('exit', (code) => reject(new Error(`The race server exited with ${code}.`)))
      createInterface(child.stdout).on('line', (line) => {
        const { msg, url } = JSON.parse(line)
        if (msg === 'listening') resolve(url)
      })
    })
  }

  async kill(): Promise<void> {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit')
  }

  async dispose(): Promise<void> {
    await this.kill()
    rmSync(this.data, { recursive: true, force: true })
  }
}
