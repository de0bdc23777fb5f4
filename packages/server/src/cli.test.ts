import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { parseFlags } from './cli/flags.js'
import { connect, SECRET, signToken, solutionOf } from './testing/client.js'
import { runNode } from './testing/process.js'
import { listen, SUDOKU } from './testing/site.js'
import { createStorage, onEachBackend } from './testing/storage.js'

/** The real command, from its sources. */
function runCli(flags: string[], env?: Record<string, string | undefined>) {
  const cli = runNode(['--import', 'tsx', 'src/cli.ts', ...flags], env)
  onTestFinished(async () => void (await cli.stop('SIGKILL')))
  return cli
}

onEachBackend((backend) => {
  it('loses nothing that it acknowledged to SIGKILL', async () => {
    const { data, databaseUrl } = (await createStorage(backend)).options
    const start = () =>
      runCli(['--port', '0', '--data', data], { PUZZLE_WIDGETS_SECRET: SECRET, DATABASE_URL: databaseUrl })
    const signIn = async (url: string, name: string) =>
      connect(url, { token: await signToken({ sub: name, name, team: 'blue' }) })
    const killed = backend === 'SQLite' ? [start()] : [start(), start()]
    const urls = await Promise.all(killed.map((cli) => cli.listening()))
    const [ann, bo, cy, di] = await Promise.all(
      ['Ann', 'Bo', 'Cy', 'Di'].map((name, index) => signIn(urls[index % urls.length], name)),
    )
    for (const player of [ann, bo, cy, di]) await player.ask('open', { code: 'room', settings: SUDOKU })
    for (const player of [ann, bo, cy, di]) await player.ask('ready', { ready: true })
    const race = await bo.started()
    const solution = solutionOf(race.puzzle)
    await bo.play(race, solution.slice(0, 2))
    const results = await Promise.all([ann.solve(race), cy.solve(race)])
    // The kill comes in the midst of Di's moves.
    let acknowledged = 0
    const moves = Array.from({ length: 100 }, async (_, from) => {
      await di.play(race, [from % 2 ? { type: 'undo' } : solution[0]], from)
      acknowledged++
    })
    await Promise.all([
      Promise.allSettled(moves),
      moves[20].then(() => Promise.all(killed.map((cli) => cli.stop('SIGKILL')))),
    ])

    const url = await start().listening()
    const back = await signIn(url, 'Bo')
    const seat = await back.ask('resume', { games: ['sudoku'] })
    expect(seat).toMatchObject({
      log: solution.slice(0, 2),
      room: { players: [results[0], { status: 'playing' }, results[1], {}] },
    })
    // With PostgreSQL the others stay online until their instances have been silent for a while.
    if (backend === 'SQLite')
      expect(seat?.room.players.map(({ online }) => online)).toEqual([false, true, false, false])
    const { allTime } = await back.ask('leaderboard', { game: 'sudoku' })
    expect(allTime).toMatchObject([{ name: results[0].place === 1 ? 'Ann' : 'Cy', score: 1 }])
    await back.play(race, solution.slice(2), 2)
    expect(await back.ask('finish', { race: race.id })).toMatchObject({ place: 3 })
    const { log } = await (await signIn(url, 'Di')).ask('join', { code: 'room' })
    expect(log.length).toBeGreaterThanOrEqual(acknowledged)
  })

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
