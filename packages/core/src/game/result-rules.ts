import type { Difficulty } from './settings.js'

/** What checking a result needs beyond a game's definition. It is kept apart, so that no card downloads it. */
export interface ResultRules<Puzzle = unknown, State = unknown> {
  /** The fewest gestures in which a win without hints is made. `states` are the last one, and those before it. */
  gestures(states: readonly State[]): number
  /** No hand makes one gesture after another in fewer milliseconds, on average. */
  gestureMs: number
  /** Whether a card may show a puzzle under this level. Without it, the definition's `grade` decides. */
  hasLevel?(puzzle: Puzzle, level: Difficulty): boolean
  /** The start of a game whose mistakes are judged against its solution. */
  strictStart?(puzzle: Puzzle): State
}
