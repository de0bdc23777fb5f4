import { setTimeout as sleep } from 'node:timers/promises'
import type { RaceIntent } from '@puzzle-widgets/core/internal/race'
import type { Client } from '../src/testing/client.js'

export const RACES = Number(process.env.RACES ?? 250)
export const PLAYERS_PER_RACE = 4
export const SECONDS = Number(process.env.DURATION ?? 30)
/** Rivals move one after another unless this is set, and then share a group of moves only by chance. */
const SCATTER = Boolean(process.env.SCATTER)

const STRAGGLER_WAIT = 10_000

export interface Mover {
  client: Client
  id: string
  race: string
  /** One for each second, with the figure that it will bring. */
  moves: { from: number; intent: RaceIntent; progress: number }[]
}

/**
 * Has everybody move once a second, spread evenly over the second, and times each move's arrival at each rival.
 * A move is timed from when it was due, so that a stall of this process cannot hide a stall of the server.
 */
export async function runLoad(movers: Mover[]) {
  const expected = movers.length * SECONDS * (PLAYERS_PER_RACE - 1)
  const dueAt = new Map<string, number>()
  const delays: number[] = []
  for (const { client, id } of movers) {
    client.socket.on('progress', ({ player, progress }) => {
      const due = dueAt.get(`${player} ${progress}`)
      if (due !== undefined && player !== id) delays.push(performance.now() - due)
    })
  }

  const races = movers.length / PLAYERS_PER_RACE
  const turnOf = (index: number) =>
    SCATTER ? (index % PLAYERS_PER_RACE) * races + Math.floor(index / PLAYERS_PER_RACE) : index
  const start = performance.now() + 1000
  await Promise.all(
    movers.map(async ({ client, id, race, moves }, index) => {
      for (const [second, { from, intent, progress }] of moves.entries()) {
        const due = start + 1000 * (second + turnOf(index) / movers.length)
        await sleep(Math.max(0, Math.ceil(due - performance.now())))
        dueAt.set(`${id} ${progress}`, Math.min(due, performance.now()))
        await client.ask('play', { race, from, intents: [intent] })
      }
    }),
  )
  for (let waited = 0; delays.length < expected && waited < STRAGGLER_WAIT; waited += 100) await sleep(100)

  return { delays, missing: expected - delays.length }
}

/** Sets the races up a few at a time, which is how players arrive. */
export async function forEachRace<T>(task: (race: number) => Promise<T>): Promise<T[]> {
  const results: T[] = []
  for (let first = 0; first < RACES; first += 50) {
    results.push(
      ...(await Promise.all(
        Array.from({ length: Math.min(50, RACES - first) }, (_, index) => task(first + index)),
      )),
    )
  }
  return results
}

export const forEachSeat = <T>(task: (seat: number) => Promise<T>): Promise<T[]> =>
  Promise.all(Array.from({ length: PLAYERS_PER_RACE }, (_, seat) => task(seat)))
