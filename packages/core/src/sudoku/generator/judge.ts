import { searchGrid } from '../solver/search-grid.js'
import { createGrid } from '../techniques/grid.js'
import { MAX_RATING } from '../techniques/levels.js'
import { applyDeduction, findEasiest } from '../techniques/rung.js'
import type { Sudoku } from '../types.js'
import type { Goal } from './goal.js'

/** Without guessing, the solvers know nothing above claiming. */
const PROPAGATION_RATING = 2.8

/** A puzzle that takes more guesses than this is a slog, and slow to judge. */
const MAX_GUESSES = 6

export interface Verdict {
  isGoal: boolean
  /** That of the hardest step taken. It is 0 if the puzzle was not worth rating. */
  rating: number
  /** If the goal's rungs cannot finish the puzzle, the cells as they leave them. */
  stuckAt?: readonly number[]
}

export const UNRATED: Verdict = { isGoal: false, rating: 0 }

/** Solves a puzzle that is known to be unique, or any puzzle if the goal has only the basic rungs. */
export function climb(puzzle: Sudoku, goal: Goal): Verdict {
  const grid = createGrid(puzzle, true)
  const hasEnoughBlanks = grid.blanks >= goal.blanks.min
  let hasTechnique = !goal.technique
  let rating = 0
  while (grid.blanks > 0) {
    const easiest = findEasiest(grid, goal.ladder)
    if (!easiest) return { isGoal: false, rating, stuckAt: grid.values }
    rating = Math.max(rating, easiest.rung.rating)
    hasTechnique ||= easiest.rung.technique === goal.technique
    applyDeduction(grid, easiest.deduction)
  }
  return { isGoal: hasEnoughBlanks && hasTechnique && rating >= goal.minRating, rating }
}

/** Gives nothing for a puzzle that may have several solutions. */
export type Judge = (puzzle: Sudoku, goal: Goal, blanks: number) => Verdict | undefined

/** For goals up to medium, whose rungs are quick, and prove uniqueness by finishing. */
export const judgeBasic: Judge = (puzzle, goal) => {
  const verdict = climb(puzzle, goal)
  return verdict.stuckAt ? undefined : verdict
}

export const judgeAny: Judge = (puzzle, goal, blanks) => {
  const maxRating = goal.ladder[goal.ladder.length - 1].rating
  if (maxRating <= MAX_RATING.medium) return judgeBasic(puzzle, goal, blanks)
  const search = { limit: 2, maxSteps: MAX_GUESSES, steps: 0 }
  if (searchGrid(puzzle, search) !== 1) return undefined

  // Rating is the slow part, so skip it for a puzzle that is neither too hard nor yet the goal.
  const hasWholeLadder = maxRating > MAX_RATING.expert && !goal.technique
  const isWithinReach = search.steps === 0 ? maxRating >= PROPAGATION_RATING : hasWholeLadder
  const fallsShort = blanks < goal.blanks.min || (search.steps === 0 && goal.minRating > PROPAGATION_RATING)
  return isWithinReach && fallsShort ? UNRATED : climb(puzzle, goal)
}
