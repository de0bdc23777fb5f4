import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { connect } from './testing/client.js'
import { runCli } from './testing/cli.js'
import { listen, SUDOKU } from './testing/site.js'
import { createStorage } from './testing/storage.js'

it.skipIf(spawnSync('prlimit').error)(
  'answers 503 while its files cannot grow, and 200 once they can',
  async () => {
    const { data } = (await createStorage('SQLite')).options
    const cli = runCli(['--guests', '--port', '0', '--data', data])
    const url = await cli.listening()
    const limitFiles = (bytes: string) => execFileSync('prlimit', [`--pid=${cli.pid}`, `--fsize=${bytes}:`])
    const health = expect.poll(async () => (await fetch(`${url}/healthz`)).status, { timeout: 100_000 })
    const ann = await connect(url, { guest: { key: 'key', name: 'Ann' } })

    limitFiles('4096')
    expect(await ann.refusal('create', SUDOKU)).toBe('server-error')
    expect((await fetch(`${url}/healthz`)).status).toBe(503)
    limitFiles('unlimited')
    await health.toBe(200)
    expect(await ann.refusal('create', SUDOKU)).toBeUndefined()
  },
)

it('explains itself, and what is wrong with its flags', async () => {
  const [help, bare, unknown] = [runCli(['--help']), runCli([]), runCli(['--secret', 'x'])]
  expect([await help.exited, await bare.exited, await unknown.exited]).toEqual([0, 2, 2])
  expect(help.output.lines[0]).toMatch(/^Usage: puzzle-widgets-server/)
  expect(bare.output.errors).toMatch(/PUZZLE_WIDGETS_SECRET[^]*--guests/)
  expect(unknown.output.errors).toContain("Unknown option '--secret'")
})

it('refuses a misspelt time zone', async () => {
  const cli = runCli(['--guests'], { TZ: 'Asia/Shangai' })
  expect(await cli.exited).toBe(2)
  expect(cli.output.errors).toContain('Asia/Shangai')
})

it('says why it cannot start', async () => {
  const { data } = (await createStorage('SQLite')).options
  const { port } = new URL(await listen(createServer()))
  const file = join(data, 'a-file')
  writeFileSync(file, '')
  const busy = runCli(['--guests', '--data', data, '--port', port])
  const blocked = runCli(['--guests', '--data', file, '--port', '0'])
  expect([await busy.exited, await blocked.exited]).toEqual([1, 1])
  expect(busy.output.errors).toContain(`Cannot listen on port ${port} of 127.0.0.1: it is in use.`)
  expect(readdirSync(data), 'a second copy leaves the database alone').toEqual(['a-file'])
  expect(blocked.output.errors).toContain(`Cannot open the database in ${file}: EEXIST`)
})
