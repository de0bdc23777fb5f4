import { checkLaterOptions, oneOf } from '../../game/options.js'
import type { SlidingPuzzle } from './board.js'
import { checkSolvable } from './solvability.js'
import { planSolution, shorter, type Budget } from './solver/plan.js'

/** `best` searches longer than `fast`, and its solution is never the longer one. */
export type SlidingEffort = 'fast' | 'best'

export interface SlidingSolution {
  /** The tiles to slide into the gap, one step each. */
  moves: number[]
  /** True only when it is proved that no solution is shorter. */
  optimal: boolean
}

const BUDGETS: Record<SlidingEffort, Budget> = {
  fast: { exactSteps: 4_000_000, boardWidth: 2_000, rowWidth: 400 },
  best: { exactSteps: 50_000_000, boardWidth: 16_000, rowWidth: 2_000 },
}

/** Solves any solvable board, and throws `unsolvable` for the others. */
export function solveSliding(
  puzzle: SlidingPuzzle,
  options: { effort?: SlidingEffort } = {},
): SlidingSolution {
  checkLaterOptions('options', options)
  const effort = oneOf<SlidingEffort>('effort', options.effort ?? 'fast', ['fast', 'best'])
  checkSolvable(puzzle)
  const plan = planSolution(puzzle, BUDGETS[effort])
  // A wide beam does better than a narrow one on average, but not on every board.
  const mayLoseToFast = effort === 'best' && plan.moves.length > plan.lowerBound
  const moves = mayLoseToFast ? shorter(plan.moves, planSolution(puzzle, BUDGETS.fast).moves) : plan.moves
  return { moves, optimal: moves.length === plan.lowerBound }
}
