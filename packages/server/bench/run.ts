import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { connect, signToken, solutionOf } from '../src/testing/client.js'
import { forEachRace, forEachSeat, PLAYERS_PER_RACE, RACES, runLoad, SECONDS, type Mover } from './load.js'
import { startProcess, type Running } from './processes.js'

const TARGET = { p99: 100, megabytes: 300 }
const TIME_LIMIT = 600_000

const secret = randomUUID()
const databaseUrl = process.env.TEST_DATABASE_URL
const data = mkdtempSync(join(tmpdir(), 'puzzle-widgets-bench-'))

function startServers(): Promise<Running[]> {
  const env = { PUZZLE_WIDGETS_SECRET: secret, DATABASE_URL: databaseUrl }
  const start = () => startProcess(['dist/cli.js', '--port', '0', '--data', data], env)
  return Promise.all(databaseUrl ? [start(), start()] : [start()])
}

/** Each race is a team, so that its leaderboard has exactly one win to show. */
async function signIn(servers: Running[], race: number, seat: number) {
  const token = await signToken({ sub: seat, name: `Player ${seat}`, team: `${data} ${race}` }, secret)
  return connect(servers[seat % servers.length].url, { token })
}

async function startRace(servers: Running[], number: number): Promise<Mover[]> {
  const clients = await forEachSeat((seat) => signIn(servers, number, seat))
  const settings = { game: 'sudoku', size: 9, difficulty: 'easy' } as const
  const seats = await forEachSeat((seat) => clients[seat].ask('open', { code: 'race', settings }))
  await forEachSeat((seat) => clients[seat].ask('ready', { ready: true }))
  const race = await clients[0].started()
  const solution = solutionOf(race.puzzle)
  const moves = solution
    .map((intent, from) => ({
      from,
      intent,
      progress: Math.min(99, Math.floor((100 * (from + 1)) / solution.length)),
    }))
    .slice(-SECONDS)
  return forEachSeat(async (seat) => {
    await clients[seat].play(race, solution.slice(0, -SECONDS))
    return { client: clients[seat], id: seats[seat].you, race: race.id, moves }
  })
}

async function measure(name: string, servers: Running[], movers: Mover[]) {
  const cpuSeconds = () => servers.reduce((sum, server) => sum + server.cpuSeconds(), 0)
  const before = cpuSeconds()
  const figures = await runLoad(movers)
  const cpu = (1000 * (cpuSeconds() - before)) / (movers.length * SECONDS)
  const { p50, p99, max, missing } = figures
  console.log(`\n${name}, at a load average of ${loadavg()[0].toFixed(1)}`)
  console.log(
    `  progress: p50 ${p50.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms, max ${max.toFixed(0)} ms, ${missing} missing`,
  )
  console.log(`  processor time: ${cpu.toFixed(2)} ms a move`)
  return figures
}

function reportMemory(servers: Running[]): number {
  const megabytes = Math.max(...servers.map((server) => server.peakMegabytes()))
  console.log(`  peak memory of a process: ${megabytes.toFixed(0)} MB`)
  return megabytes
}

async function benchRelay(): Promise<void> {
  const relay = await startProcess(['bench/relay.js'])
  const intent = { type: 'move', move: { type: 'enter', cell: 40, digit: 5 } } as const
  const moves = Array.from({ length: SECONDS }, (_, from) => ({ from, intent, progress: from }))
  const races = await forEachRace((number) =>
    forEachSeat(async (seat) => {
      const [race, id] = [`race ${number}`, `player ${number} ${seat}`]
      return { client: await connect(relay.url, { room: race, player: id }), id, race, moves }
    }),
  )
  await measure('A bare Socket.IO relay', [relay], races.flat())
  reportMemory([relay])
  await relay.kill()
}

async function benchServer(): Promise<boolean> {
  const servers = await startServers()
  const races = await forEachRace((number) => startRace(servers, number))
  const name = databaseUrl ? 'Two instances on PostgreSQL' : 'One instance on SQLite'
  const { p99, missing } = await measure(name, servers, races.flat())

  const start = performance.now()
  const results = await Promise.all(
    races.map((movers) => Promise.all(movers.map(({ client, race }) => client.ask('finish', { race })))),
  )
  console.log(`  everybody finishing at once: ${(performance.now() - start).toFixed(0)} ms`)
  const megabytes = reportMemory(servers)
  await Promise.all(servers.map(({ kill }) => kill()))

  const restarted = await startServers()
  const losses = await forEachRace(async (number) => {
    const client = await signIn(restarted, number, 0)
    const { players } = (await client.ask('join', { code: 'race' })).room
    const { allTime } = await client.ask('leaderboard', { game: 'sudoku' })
    return results[number].filter(({ place, elapsed }, seat) => {
      const { id } = races[number][seat]
      const isPlaced = players.some(
        (kept) => kept.id === id && kept.place === place && kept.elapsed === elapsed,
      )
      return !isPlaced || (place === 1) !== allTime.some((winner) => winner.id === id)
    })
  })
  const lost = losses.flat().length
  console.log(`  results lost to SIGKILL: ${lost} of ${results.flat().length}`)
  await Promise.all(restarted.map(({ kill }) => kill()))
  return p99 <= TARGET.p99 && !(megabytes >= TARGET.megabytes) && missing === 0 && lost === 0
}

process.on('exit', () => rmSync(data, { recursive: true, force: true }))
setTimeout(() => {
  throw new Error(`The benchmark did not end within ${TIME_LIMIT / 1000} s.`)
}, TIME_LIMIT).unref()

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model ?? 'an unknown processor'}`)
console.log(
  `${RACES * PLAYERS_PER_RACE} players in ${RACES} races, each moving once a second for ${SECONDS} s`,
)
await benchRelay()
const met = await benchServer()
console.log(
  `\nTargets (p99 ≤ ${TARGET.p99} ms, under ${TARGET.megabytes} MB, nothing lost): ${met ? 'met' : 'MISSED'}`,
)
process.exitCode = met ? 0 : 1
