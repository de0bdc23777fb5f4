import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { Refusal } from '@puzzle-widgets/core/internal/race'
import { connect, signToken, solutionOf, type Client } from '../src/testing/client.js'
import {
  forEachRace,
  forEachSeat,
  PLAYERS_PER_RACE,
  RACES,
  runLoad,
  SECONDS,
  type Mover,
} from './race-load.js'
import { startProcess, type Running } from './processes.js'
import { describeDelays, percentiles, type Target } from './report.js'

const KNOCK_GAP = 5000
const SETTINGS = { game: 'sudoku', size: 9, difficulty: 'easy' } as const

const secret = randomUUID()
const databaseUrl = process.env.TEST_DATABASE_URL
const data = mkdtempSync(join(tmpdir(), 'puzzle-widgets-bench-'))

/** `cpu` is a multiple of the relay's. `crowdedP99` holds when races have to be refused. */
const TARGET = {
  ...(databaseUrl ? { p99: 250, cpu: 2.5 } : { p99: 100, cpu: 1.5 }),
  crowdedP99: 500,
  megabytes: 300 * Math.max(1, (RACES * PLAYERS_PER_RACE) / 1000),
}

/** The players of races that the server had no room for. */
const turnedAway: Client[] = []

function startServers(): Promise<Running[]> {
  const env = { PUZZLE_WIDGETS_SECRET: secret, DATABASE_URL: databaseUrl }
  const capacity = process.env.CAPACITY ? ['--capacity', process.env.CAPACITY] : []
  const start = () => startProcess(['dist/cli.js', '--port', '0', '--data', data, ...capacity], env)
  return Promise.all(databaseUrl ? [start(), start()] : [start()])
}

/** Each race is a team, so that its leaderboard has exactly one win to show. */
async function signIn(servers: Running[], race: number, seat: number) {
  const token = await signToken({ sub: seat, name: `Player ${seat}`, team: `${data} ${race}` }, secret)
  return connect(servers[seat % servers.length].url, { token })
}

function unlessFull(error: Refusal): undefined {
  if (error.code !== 'server-full') throw error
}

async function askForRace(client: Client): Promise<void> {
  await client.ask('open', { code: 'race', settings: SETTINGS })
  await client.ask('ready', { ready: true })
}

/** Whoever was refused stays connected, and keeps asking. */
async function knock(client: Client, index: number): Promise<void> {
  await sleep((KNOCK_GAP * index) / turnedAway.length)
  for (let waited = KNOCK_GAP; waited <= SECONDS * 1000; waited += KNOCK_GAP) {
    await Promise.all([askForRace(client).catch(unlessFull), sleep(KNOCK_GAP)])
  }
}

async function startRace(servers: Running[], number: number): Promise<Mover[]> {
  const clients = await forEachSeat((seat) => signIn(servers, number, seat))
  const askAll = async <T>(ask: (client: Client) => Promise<T>) => {
    const answers = await forEachSeat((seat) => ask(clients[seat]).catch(unlessFull))
    return answers.every((answer) => answer !== undefined) ? answers : undefined
  }
  const seats = await askAll((client) => client.ask('open', { code: 'race', settings: SETTINGS }))
  if (!seats || !(await askAll((client) => client.ask('ready', { ready: true })))) {
    turnedAway.push(...clients)
    return []
  }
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
  const [figures] = await Promise.all([runLoad(movers), ...turnedAway.map(knock)])
  const cpu = (1000 * (cpuSeconds() - before)) / (movers.length * SECONDS)
  const { delays, missing } = figures
  console.log(`\n${name}, at a load average of ${loadavg()[0].toFixed(1)}`)
  console.log(`  progress: ${describeDelays(delays)}, ${missing} missing`)
  console.log(`  processor time: ${cpu.toFixed(3)} ms a move`)
  return { ...percentiles(delays), missing, cpu }
}

function reportMemory(servers: Running[]): number {
  const megabytes = Math.max(...servers.map((server) => server.peakMegabytes()))
  console.log(`  peak memory of a process: ${megabytes.toFixed(0)} MB`)
  return megabytes
}

async function benchRelay(): Promise<number> {
  const relay = await startProcess(['bench/relay.js'])
  const intent = { type: 'move', move: { type: 'enter', cell: 40, digit: 5 } } as const
  const moves = Array.from({ length: SECONDS }, (_, from) => ({ from, intent, progress: from }))
  const races = await forEachRace((number) =>
    forEachSeat(async (seat) => {
      const [race, id] = [`race ${number}`, `player ${number} ${seat}`]
      return { client: await connect(relay.url, { room: race, player: id }), id, race, moves }
    }),
  )
  const { cpu } = await measure('A bare Socket.IO relay', [relay], races.flat())
  reportMemory([relay])
  await relay.kill()
  return cpu
}

async function benchServer(relayCpu: number): Promise<Target[]> {
  const servers = await startServers()
  const races = await forEachRace((number) => startRace(servers, number))
  const name = databaseUrl ? 'Two instances on PostgreSQL' : 'One instance on SQLite'
  const { p99, missing, cpu } = await measure(name, servers, races.flat())
  console.log(`  which is ${(cpu / relayCpu).toFixed(2)} times the relay's`)
  console.log(`  players racing: ${races.flat().length}, and turned away: ${turnedAway.length}`)

  const start = performance.now()
  const results = await Promise.all(
    races.map((movers) => Promise.all(movers.map(({ client, race }) => client.ask('finish', { race })))),
  )
  console.log(`  everybody finishing at once: ${(performance.now() - start).toFixed(0)} ms`)
  const megabytes = reportMemory(servers)
  await Promise.all(servers.map(({ kill }) => kill()))

  const restarted = await startServers()
  const losses = await forEachRace((number) =>
    Promise.all(
      races[number].map(async ({ id, moves }, seat) => {
        const client = await signIn(restarted, number, seat)
        const { room, log } = await client.ask('join', { code: 'race' })
        const { allTime } = await client.ask('leaderboard', { game: 'sudoku' })
        const { place, elapsed } = results[number][seat]
        const isPlaced = room.players.some(
          (kept) => kept.id === id && kept.place === place && kept.elapsed === elapsed,
        )
        return {
          moves: moves.filter(({ from, intent }) => !isDeepStrictEqual(log[from], intent)).length,
          results: Number(!isPlaced || (place === 1) !== allTime.some((winner) => winner.id === id)),
        }
      }),
    ),
  )
  const lost = (kind: 'moves' | 'results') => losses.flat().reduce((sum, loss) => sum + loss[kind], 0)
  console.log(`  lost to SIGKILL: ${lost('moves')} moves and ${lost('results')} results`)
  await Promise.all(restarted.map(({ kill }) => kill()))

  const targets: Target[] = [['nothing missing or lost', missing + lost('moves') + lost('results') === 0]]
  if (turnedAway.length > 0) targets.push([`p99 ≤ ${TARGET.crowdedP99} ms`, p99 <= TARGET.crowdedP99])
  else
    targets.push(
      [`the races' p99 ≤ ${TARGET.p99} ms`, p99 <= TARGET.p99],
      [`at most ${TARGET.cpu} times the relay's processor time`, !(cpu / relayCpu > TARGET.cpu)],
      [`under ${TARGET.megabytes} MB`, !(megabytes >= TARGET.megabytes)],
    )
  return targets
}

export async function benchRaces(): Promise<Target[]> {
  console.log(
    `\n${RACES * PLAYERS_PER_RACE} players in ${RACES} races, each moving once a second for ${SECONDS} s`,
  )
  return benchServer(await benchRelay())
}

process.on('exit', () => rmSync(data, { recursive: true, force: true }))
