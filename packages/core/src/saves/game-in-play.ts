import type { PuzzleError } from '../game/errors.js'
import type { Action, Rules } from '../game/rules.js'
import { createSession, type Session, type SessionOptions } from '../game/session.js'
import { hasFields, isCount, isDate, isFlag, optional } from '../records/format.js'
import type { GameResult } from '../records/results.js'

/** One puzzle, with whatever else belongs to one game of it. A kind of game adds fields of its own. */
export interface SavedSetup {
  puzzle: unknown
  maxMistakes?: number
  /** How many puzzles were generated before it, for the host's `seed`. Absent if it was not generated. */
  index?: number
  /** The date, for a daily puzzle. */
  daily?: string
  /** The player has had an earlier try at it. */
  seen?: boolean
}

/** One game, from its first look to its end. */
export interface GameInPlay<Setup = SavedSetup, State = unknown, Move = unknown> {
  id: string
  startedAt: number
  setup: Setup
  session: Session<State, Move>
}

/** All that it takes to play a game again up to where it stands. */
export interface GameLog<Setup = SavedSetup, Move = unknown> extends Omit<
  GameInPlay<Setup, never, never>,
  'session'
> {
  log: readonly Action<Move>[]
  elapsed: number
}

/** Throws if the log cannot be played. Actions that merging has made idle are passed over. */
export function resumeGame<Setup extends SavedSetup, State, Move>(
  rules: Rules<Setup, State, Move>,
  { id, startedAt, setup, log, elapsed }: GameLog<Setup, Move>,
  clock: Pick<SessionOptions<Move>, 'now' | 'startsAtOnce'> = {},
): GameInPlay<Setup, State, Move> {
  if (!hasFields(setup, { index: optional(isCount), daily: optional(isDate), seen: optional(isFlag) }))
    throw new TypeError('The setup is damaged.')
  const session = createSession(rules, setup, { ...clock, maxMistakes: setup.maxMistakes })
  session.setPaused(true)
  for (const action of log) session.append(action)
  session.catchUp(elapsed)
  return { id, startedAt, setup, session }
}

/** What a save needs of whoever shows the game. */
export interface Board<Setup = SavedSetup, State = unknown, Move = unknown> {
  current(): GameInPlay<Setup, State, Move> | undefined
  /** Shows another game, or the same one after a change. */
  show(game: GameInPlay<Setup, State, Move>, isPaused?: boolean): void
  /** Throws if the game is damaged. */
  resume(log: GameLog<Setup, Move>): GameInPlay<Setup, State, Move>
  /** Whether a stored game may be opened unasked. */
  wants(id: string, setup: Setup): boolean
  /** The game as it stands, or nothing if it does not count in the records. */
  resultOf(game: GameInPlay<Setup, State, Move>): GameResult | undefined
  /** How much of the game is done, from 0 to 1. */
  completion(game: GameInPlay<Setup, State, Move>): number
  /** Text that only this puzzle has, however it came to the board. */
  identify(setup: Setup): string
  /** How long the clock's last run went on after a date, in milliseconds. */
  runSince(date: number): number
  /** This board was the first to end the game. With `mayBeAnnounced`, another page ended it a moment ago, and may tell of it. */
  onEnd(game: GameInPlay<Setup, State, Move>, mayBeAnnounced?: boolean): void
  /** The save's failure or its other game may have changed. */
  onChange(): void
  onDamage(error: PuzzleError): void
}

/** Another tab's clock may arrive after this board has played on for a while. Both times count. */
export const timeWith = (board: Board, clocks: { elapsed: number; savedAt?: number }[]): number =>
  Math.max(0, ...clocks.map(({ elapsed, savedAt = Infinity }) => elapsed + board.runSince(savedAt)))
