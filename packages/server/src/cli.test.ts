import { expect, it } from 'vitest'
import { parseFlags } from './cli/flags.js'
import { connect } from './testing/client.js'
import { runCli } from './testing/cli.js'
import { SUDOKU } from './testing/site.js'
import { createStorage, onEachBackend } from './testing/storage.js'

onEachBackend((backend) => {
  it('listens on loopback, reports its health, logs JSON and stops cleanly', async () => {
    const { data, databaseUrl } = (await createStorage(backend)).options
    const cli = runCli(['--guests', '--port', '0', '--data', data], { DATABASE_URL: databaseUrl })
    const url = await cli.listening()
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/)
    expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: 'ok' })
    expect((await fetch(`${url}/other`)).status).toBe(404)
    const ann = await connect(url, { guest: { key: 'key', name: 'Ann' } })
    await ann.ask('create', SUDOKU)

    expect(await cli.stop('SIGTERM')).toBe(0)
    expect(await ann.dropped).toBe('transport close')
    const log = cli.output.lines.map((line) => JSON.parse(line).msg)
    expect([...log.slice(-3), cli.output.errors]).toEqual(['listening', 'stopping', 'stopped', ''])
  })
})

it.each([
  '--port=http',
  '--port=65536',
  '--port=',
  '--port=1e3',
  '--host=',
  '--capacity=0',
  '--capacity=many',
])('refuses %s', (flag) => {
  expect(() => parseFlags([flag])).toThrow(`${flag.split('=')[0]} cannot be`)
})

it('takes several origins', () => {
  expect(parseFlags(['--origin', 'http://a', '--origin', 'http://b']).origins).toEqual([
    'http://a',
    'http://b',
  ])
})
