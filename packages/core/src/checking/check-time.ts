// The bounds are those of a hand, and not of a mind: a player may know the solution already.

import type { GameDefinition } from '../game/definition.js'
import { resultRulesOf } from '../games/result-rules.js'
import { refusal } from './refusal.js'
import type { Replayed } from './replay-ending.js'

/** Almost 25 days of play, and the most that an SQL `INT` holds. */
const LONGEST_MS = 2 ** 31 - 1
/** Faster than a key repeats. */
const PRESS_MS = 10
/** The first starts the clock, and one more may fall within a tick of a browser's coarse timer. */
const FREE_GESTURES = 2

/** For a log with hints, any of which may play many moves at once, and for a game that says nothing of its gestures. */
function countPresses({ rules }: GameDefinition, { log }: Replayed): number {
  const firstOf = (wanted: string) => log.findIndex(({ type }) => type === wanted)
  const unhinted = firstOf('hint') < 0 ? log : log.slice(0, firstOf('hint'))
  const moves = unhinted.filter((action) => action.type === 'move' && !rules.continues?.(action.move))
  // The clock may stand still until the first move.
  return moves.length + log.slice(firstOf('move')).filter(({ type }) => type === 'hint').length
}

function leastTime(game: GameDefinition, session: Replayed): number {
  if (session.status !== 'won') return 0
  const own = session.hints === 0 ? resultRulesOf(game) : undefined
  const gestures = own?.gestures([session.state, ...session.history()]) ?? countPresses(game, session)
  return (gestures - FREE_GESTURES) * (own?.gestureMs ?? PRESS_MS)
}

export function checkLongestTime(elapsed: number): void {
  if (elapsed <= LONGEST_MS) return
  const message = `No game lasts ${elapsed} ms. The most is ${LONGEST_MS}.`
  throw refusal('impossible-time', message, { limit: LONGEST_MS })
}

export function checkLeastTime(game: GameDefinition, session: Replayed, elapsed: number): void {
  const limit = leastTime(game, session)
  if (elapsed >= limit) return
  const message = `No hand makes this win in ${elapsed} ms. It takes at least ${limit}.`
  throw refusal('impossible-time', message, { limit })
}
