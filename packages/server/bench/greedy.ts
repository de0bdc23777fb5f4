// One player who sends the costliest requests that the limits allow, without a break. It runs in a process of its
// own, so that reading the answers does not delay the players who are measured.

import { setTimeout as sleep } from 'node:timers/promises'
import { GAMES, range } from '@puzzle-widgets/core/internal'
import { RACE_LIMITS, type RaceIntent } from '@puzzle-widgets/core/internal/race'
import { LIMITS } from '../src/limits.js'
import { connect, type Client } from '../src/testing/client.js'
import { storeClient } from './store-client.js'

const { SERVER: url = '', TOKEN: token = '' } = process.env
const served: Record<string, number> = {}

/** Any other error means that the server has gone, and the process ends when all loops have. */
async function repeat(name: string, work: () => Promise<unknown>): Promise<void> {
  for (;;) {
    const code = await work().then(
      () => 'done',
      (error) => error.code,
    )
    if (code === 'rate-limited') await sleep(300)
    else if (['done', 'not-solved', 'invalid-move'].includes(code)) served[name] = (served[name] ?? 0) + 1
    else return
  }
}

const tabs = await Promise.all(range(LIMITS.connectionsPerPlayer).map(() => connect(url, { token })))
const seats = await Promise.all(tabs.map((tab) => tab.ask('daily', { game: 'sudoku', isCountedDown: true })))
const race = seats[0].room.race?.id ?? ''
const size = RACE_LIMITS.intentsPerMessage
const note: RaceIntent = {
  type: 'move',
  move: { type: 'note-cells', cells: range(180).map((at) => at % 36), digit: 1, kind: 'auto' },
}
let from = 0

/** It fills the log, and then sends batches that fail only at their last move. */
async function play(tab: Client): Promise<void> {
  const last: RaceIntent = from + 2 * size > LIMITS.movesPerRace ? { type: 'redo' } : note
  await tab.ask('play', { race, from, intents: [...Array(size - 1).fill(note), last] })
  from += size
}

const requests: Record<string, (tab: Client) => Promise<unknown>> = {
  finish: (tab) => tab.ask('finish', { race }),
  join: (tab) => tab.ask('join', { code: seats[0].room.code }),
  log: (tab) => tab.ask('log', { race, from: 0 }),
  today: (tab) => tab.ask('today', { games: GAMES.map(({ name }) => name) }),
  standings: (tab) => tab.ask('standings', { period: 'week' }),
  leaderboard: (tab) => tab.ask('leaderboard', { game: 'sudoku' }),
}
const kinds = Object.entries(requests)
void repeat('play', () => play(tabs[0]))
for (const [index, tab] of tabs.slice(1).entries()) {
  const [name, send] = kinds[index % kinds.length]
  void repeat(name, () => send(tab))
}

const call = storeClient(url, token)
const many = range(LIMITS.keysPerRequest).map((at) => ({ key: `user:greedy/many/${at}`, value: range(600) }))
const deep = [{ key: 'user:greedy/one', value: Array(80_000).fill({}) }]
for (let copy = 0; copy < 4; copy++) {
  for (const kind of ['small', 'large'])
    void repeat('list', () => call('list', { prefix: `user:greedy/${kind}/` }, false))
  for (const body of [many, deep].map((entries) => JSON.stringify({ entries })))
    void repeat('set', () => call('set', body))
}

process.once('beforeExit', () => console.log(JSON.stringify(served)))
console.log(JSON.stringify({ msg: 'listening', url }))
