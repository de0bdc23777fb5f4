import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** Debian keeps servers where only root's shell looks. */
const PATH = [process.env.PATH, '/usr/sbin'].join(delimiter)
const NOBODY = 65_534

/** Whether to skip the tests of a program. With `REQUIRE_PROGRAMS` they run, and fail without it. */
export const lacks = (program: string): boolean =>
  !process.env.REQUIRE_PROGRAMS && !PATH.split(delimiter).some((folder) => existsSync(join(folder, program)))

async function findFreePort(): Promise<number> {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

interface Program {
  name: string
  /** Writes its settings into the folder, and returns its arguments. */
  configure(folder: string, port: number): string[]
  /** What it logs once it is listening. */
  ready: string
}

/** Runs a server on loopback until the test ends, in a folder of its own, and never as root. */
export async function startProgram(program: Program): Promise<{ port: number }> {
  const folder = mkdtempSync(join(tmpdir(), `puzzle-widgets-${program.name}-`))
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined
  if (user) chownSync(folder, user.uid, user.gid)
  const port = await findFreePort()
  const child = spawn(program.name, program.configure(folder, port), { ...user, cwd: folder, env: { PATH } })
  const closed = new Promise((resolve) => child.once('close', resolve))
  onTestFinished(async () => {
    child.kill()
    await closed
    rmSync(folder, { recursive: true, force: true })
  })

  let log = ''
  const isReady = await new Promise<boolean>((resolve, reject) => {
    child.on('error', reject).on('close', () => resolve(false))
    child.stderr.on('data', (chunk) => (log += chunk).includes(program.ready) && resolve(true))
  })
  if (isReady) return { port }
  // Another process took the port between our finding it and the program's start.
  if (log.includes('Address already in use')) return startProgram(program)
  throw new Error(`${program.name} did not start:\n${log}`)
}
