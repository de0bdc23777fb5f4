import type { Spotlight } from '../../kit.js'

/** By a cell's value. */
export const SYMBOLS = ['empty', 'circle', 'diamond'] as const

export interface BalanceDrawing extends Spotlight {
  /** Symbols to outline in empty cells, by cell: those that are to come, or those of a trial. */
  outlined?: Record<number, number>
  /** The rule that a trial breaks. */
  broken?: number[]
}
