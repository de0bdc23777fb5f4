import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { RaceSettings, RoomView } from '@puzzle-widgets/core/internal/race'
import { onTestFinished } from 'vitest'
import { TIMES, WAITS, type Waits } from '../limits.js'
import { checkOptions, type RaceServerOptions } from '../options.js'
import { startService } from '../service.js'
import { connect, SECRET, signToken, type Client } from './client.js'
import { createTestTime } from './clock.js'
import { callerOf } from './http.js'
import { createStorage, type Backend, type Storage } from './storage.js'

export const SUDOKU: RaceSettings = { game: 'sudoku', size: 4, difficulty: 'easy' }
export const SLIDING: RaceSettings = { game: 'sliding', size: 3 }

/** However busy the machine is, nothing times out in a test that does not ask for it. */
export const PATIENT: Waits = {
  ...WAITS,
  statement: 100_000,
  answer: 100_000,
  turn: 100_000,
  health: 100_000,
  ping: 50,
  rest: 0,
}

export type Site = Awaited<ReturnType<typeof startSite>>

export const racer = (room: RoomView, name: string) => room.players.find((player) => player.name === name)

const tokenOf = (name: string, claims: object) => signToken({ sub: name, name, team: 'blue', ...claims })

export async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

/** One instance on SQLite, or two on PostgreSQL, to which connections go in turn. */
export async function startSite(
  backend: Backend,
  { waits: shortened, ...options }: RaceServerOptions & { waits?: Partial<Waits> } = {},
  given?: Storage,
) {
  const storage = given ?? (await createStorage(backend))
  const time = createTestTime()
  const errors: string[] = []
  const warnings: string[] = []
  const into = (log: string[]) => (_: object, message: string) => void log.push(message)
  const logger = { info() {}, warn: into(warnings), error: into(errors) }
  const waits = { ...PATIENT, ...shortened }
  const config = checkOptions({ secret: SECRET, timeZone: 'UTC', logger, ...storage.options, ...options })

  async function startInstance() {
    const server = createServer()
    const clock = time.createClock()
    const service = await startService(server, config, clock, waits)
    onTestFinished(service.close)
    return { ...service, clock, url: await listen(server) }
  }

  const startAll = () => Promise.all(Array.from({ length: backend === 'SQLite' ? 1 : 2 }, startInstance))
  const instances = await startAll()
  let turn = 0
  const connectAs = (auth: object, instance = turn++) =>
    connect(instances[instance % instances.length].url, auth)

  async function user(name: string, claims: object = {}, instance?: number): Promise<Client> {
    const place = instance ?? turn++
    return connectAs({ token: await tokenOf(name, claims) }, place)
  }

  const caller = async (name: string, claims: object = {}, instance = 0) =>
    callerOf(instances[instance % instances.length].url, await tokenOf(name, claims))

  /** The named players in a new room. */
  async function lobby(names = ['Ann', 'Bo'], settings: RaceSettings = SUDOKU) {
    const players = await Promise.all(names.map((name) => user(name)))
    const { code } = (await players[0].ask('create', settings)).room
    for (const player of players.slice(1)) await player.ask('join', { code })
    return { code, players }
  }

  /** The named players at the start of a race. */
  async function race(names?: string[], settings?: RaceSettings) {
    const { code, players } = await lobby(names, settings)
    for (const player of players) await player.ask('ready', { ready: true })
    await time.advance(TIMES.countdown)
    const [view] = await Promise.all(players.map((player) => player.started()))
    return { code, players, race: view }
  }

  /** A player at the start of today's attempt. */
  async function daily(name: string, game: string = 'sudoku', claims?: object) {
    const player = await user(name, claims)
    const { code } = (await player.ask('daily', { game })).room
    await time.advance(TIMES.countdown)
    return { code, player, race: await player.started() }
  }

  /** Solves today's puzzle in so many milliseconds, and returns the place. */
  async function win(name: string, game: string, elapsed: number, claims?: object): Promise<number> {
    const player = await user(name, claims)
    const { race } = (await player.ask('daily', { game, isCountedDown: true })).room
    if (!race) throw new Error('The attempt has not started.')
    await time.advance(elapsed)
    return (await player.solve(race)).place
  }

  async function restart(): Promise<void> {
    await Promise.all(instances.map(({ close }) => close()))
    instances.splice(0, Infinity, ...(await startAll()))
  }

  return {
    time,
    storage,
    errors,
    warnings,
    waits,
    instances,
    connect: connectAs,
    user,
    caller,
    win,
    lobby,
    race,
    daily,
    restart,
  }
}
