// One minute in which a company opens its hubs and plays, while others save games of their own.

import { setTimeout as sleep } from 'node:timers/promises'
import { GAMES, range } from '@puzzle-widgets/core/internal'
import { connect, solutionOf } from '../src/testing/client.js'
import { PLAYERS, tokenOf } from './company.js'
import type { Running } from './processes.js'
import { storeClient } from './store-client.js'

export const SAVERS = 500
export const RUSH_MS = 60_000
const ARRIVAL_MS = 35_000
const COUNTDOWN_MS = 3000
/** A player's moves go in so many messages, one a second. */
const MESSAGES = 20
const SAVE_GAP_MS = 2000
/** Those who save are at their games when the rush begins. What they do before it is not timed. */
const HEAD_START_MS = 6000

const games = GAMES.map(({ name }) => name)
const urlFor = (servers: Running[], user: number) => servers[user % servers.length].url

/** `round` gives everybody another game and another save, so that one database serves several rushes. */
export async function runRush(servers: Running[], round: number) {
  const tokens = await Promise.all(range(PLAYERS + SAVERS).map((user) => tokenOf(user)))
  const delays = new Map<string, number[]>()
  const solutions = new Map<string, ReturnType<typeof solutionOf>>()
  const start = performance.now() + HEAD_START_MS
  const gameOf = (player: number) => games[(player + round) % games.length]
  const folderOf = (user: number) => `user:${user}/saves/sudoku/${round}/game/`
  let isKilled = false

  /** A request is timed from when it was due, so that a stall of this process cannot hide a stall of the server. */
  async function timed<T>(name: string, work: () => Promise<T>, due = performance.now()): Promise<T> {
    if (due > performance.now()) await sleep(Math.ceil(due - performance.now()))
    const from = Math.min(due, performance.now())
    const value = await work()
    const known = delays.get(name) ?? []
    delays.set(name, known)
    if (from >= start) known.push(performance.now() - from)
    return value
  }

  function unlessKilled(error: unknown): void {
    if (!isKilled) throw error
  }

  async function playDaily(player: number) {
    const game = gameOf(player)
    const arrival = start + (ARRIVAL_MS * player) / PLAYERS
    const client = await timed(
      'connect',
      () => connect(urlFor(servers, player), { token: tokens[player] }),
      arrival,
    )
    await timed('today', () => client.ask('today', { games }))
    const begin = arrival + COUNTDOWN_MS
    const { race } = (await timed('start', () => client.ask('daily', { game, isCountedDown: true }), begin))
      .room
    if (!race) throw new Error('An attempt has not started.')
    const solution = solutions.get(game) ?? solutionOf(race.puzzle, game)
    solutions.set(game, solution)
    const size = Math.ceil(solution.length / MESSAGES)
    for (let from = 0; from < solution.length; from += size) {
      const intents = solution.slice(from, from + size)
      await timed(
        'move',
        () => client.ask('play', { race: race.id, from, intents }),
        begin + 1000 * (1 + from / size),
      )
    }
    const { elapsed } = await timed('finish', () => client.ask('finish', { race: race.id }))
    // The result stays on show, and follows the standings as a card does.
    const readStandings = () =>
      timed('standings', () => client.ask('standings', { game, period: 'daily' })).catch(unlessKilled)
    client.socket.on(
      'scores',
      ({ spread }) =>
        void setTimeout(() => isKilled || readStandings(), 500 + Math.random() * spread).unref(),
    )
    await readStandings()
    return { elapsed, moves: solution.length }
  }

  /** Makes the requests that a card makes for each move, until the server dies. Gives the keys that were acknowledged. */
  async function saveGame(saver: number): Promise<string[]> {
    const user = PLAYERS + saver
    const call = storeClient(urlFor(servers, user), tokens[user])
    const folder = folderOf(user)
    const stored: string[] = []
    try {
      for (let move = 0; ; move++) {
        const key = `${folder}${String(move).padStart(5, '0')}-writer`
        const action = {
          version: 1,
          type: 'move',
          move: { type: 'enter', cell: move, digit: 5 },
          at: move * 2000,
          after: [key],
        }
        const bookmark = {
          version: 1,
          revision: move,
          last: key,
          standing: { status: 'playing', done: move, elapsed: move },
        }
        const entries = [
          { key, value: action },
          { key: `user:${user}/preferences/_bookmarks/sudoku`, value: bookmark },
        ]
        await timed(
          'save',
          () => call('set', { entries }),
          start - HEAD_START_MS + SAVE_GAP_MS * (move + saver / SAVERS),
        )
        stored.push(key)
        await Promise.all(
          [`${folder}start`, key.slice(0, -8)].map((prefix) => timed('list', () => call('list', { prefix }))),
        )
      }
    } catch (error) {
      unlessKilled(error)
    }
    return stored
  }

  const saving = Promise.all(range(SAVERS).map(saveGame))
  const finishes = await Promise.all(range(PLAYERS).map(playDaily))
  await sleep(start + RUSH_MS - performance.now())
  const megabytes = Math.max(...servers.map((server) => server.peakMegabytes()))
  isKilled = true
  await Promise.all(servers.map(({ kill }) => kill()))
  const saved = await saving

  /** How many acknowledged results, moves and saves the servers that follow do not have. */
  async function countLost(next: Running[]): Promise<number> {
    let lost = 0
    for (const [player, { elapsed, moves }] of finishes.entries()) {
      const client = await connect(urlFor(next, player), { token: tokens[player] })
      const game = gameOf(player)
      const { people, you } = await client.ask('standings', { game, period: 'daily' })
      const seat = await client.ask('daily', { game })
      lost += Number(people.find(({ id }) => id === you)?.score !== elapsed) + moves - seat.log.length
      client.socket.disconnect()
    }
    for (const [saver, keys] of saved.entries()) {
      const user = PLAYERS + saver
      const listed = await storeClient(urlFor(next, user), tokens[user])('list', { prefix: folderOf(user) })
      lost += keys.filter((key) => !listed.includes(`"key":"${key}"`)).length
    }
    return lost
  }

  return { delays, megabytes, countLost }
}
