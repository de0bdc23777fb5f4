import { createGrid, type CandidateGrid } from '../logic/candidates/grid.js'
import { climb } from '../logic/climb.js'
import type { Report } from '../logic/techniques/technique.js'
import { MAX_RATING } from '../model/levels.js'
import type { Sudoku } from '../model/puzzle.js'
import type { Goal } from './goal.js'

export interface Verdict {
  isGoal: boolean
  /** That of the hardest step taken. It is 0 if the puzzle was not worth rating. */
  rating: number
  /** If the goal's rungs cannot finish the puzzle, the cells as they leave them. */
  stuckAt?: readonly number[]
}

export const UNRATED: Verdict = { isGoal: false, rating: 0 }

/** Solves a puzzle that is known to be unique, or any puzzle if the goal has only the basic rungs. */
export const rateAgainst = (puzzle: Sudoku, goal: Goal): Verdict => rateGrid(createGrid(puzzle, true), goal)

function rateGrid(grid: CandidateGrid, goal: Goal): Verdict {
  const hasEnoughBlanks = grid.blanks >= goal.blanks.min
  const { rating, techniques } = climb(grid, goal.ladder)
  if (grid.blanks > 0) return { isGoal: false, rating, stuckAt: grid.values }
  const hasTechnique = !goal.technique || techniques.includes(goal.technique)
  return { isGoal: hasEnoughBlanks && hasTechnique && rating >= goal.minRating, rating }
}

/** Whether one of the easiest steps fills the cell straight away. */
function isObvious(grid: CandidateGrid, { ladder }: Goal, cell: number): boolean {
  const fillsCell: Report = ({ placement }) => placement?.cell === cell
  return ladder.some(({ rating, find }) => rating <= MAX_RATING.easy && find(grid, fillsCell))
}

/** A draft with more cells emptied. */
export interface Dug {
  puzzle: Sudoku
  blanks: number
  emptied: readonly number[]
}

/** For goals up to medium, whose rungs prove uniqueness by finishing. Gives nothing for a puzzle that they cannot. */
export function judgeByLadder({ puzzle, blanks, emptied }: Dug, goal: Goal): Verdict | undefined {
  // They finished the draft, so a way back to it is proof too.
  const grid = createGrid(puzzle, true)
  if (blanks < goal.blanks.min && emptied.every((cell) => isObvious(grid, goal, cell))) return UNRATED
  const verdict = rateGrid(grid, goal)
  return verdict.stuckAt ? undefined : verdict
}
