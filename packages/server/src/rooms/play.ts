import type { GameDefinition } from '@puzzle-widgets/core'
import type { Progress } from '@puzzle-widgets/core/internal'
import type { RaceIntent } from '@puzzle-widgets/core/internal/race'
import type { Visitor } from '../visitor.js'

/** One player's game. It never changes, so a batch that is refused leaves no trace. */
export interface Board {
  readonly game: GameDefinition
  readonly puzzle: unknown
  readonly position: Progress<unknown>
  /** How many intents it has taken. */
  readonly moves: number
}

/** A `play` request that is waiting for its commit. */
export interface Play {
  visitor: Visitor
  room: string
  race: string
  from: number
  intents: RaceIntent[]
  /** After the intents. */
  board: Board
  arrivedAt: number
  /** How many groups have found its room locked. */
  misses: number
  resolve(value: null): void
  reject(error: unknown): void
}
