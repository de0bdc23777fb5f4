import { PuzzleError } from '../game/errors.js'
import { conflictsIn } from './conflicts.js'
import { findSolutions } from './solve.js'
import type { Sudoku } from './types.js'

/** The one solution, or two of several. Throws `no-solution`, with any clashing cells, if there is none. */
export function requireSolutions(puzzle: Sudoku): number[][] {
  const solutions = findSolutions(puzzle, 2)
  if (solutions.length > 0) return solutions
  const cells = [...new Set(conflictsIn(puzzle).flatMap((conflict) => conflict.cells))]
  const cause = cells.length > 0 ? 'some of its clues clash' : 'check it for a mistyped clue'
  throw new PuzzleError('no-solution', `The puzzle has no solution: ${cause}.`, { cells })
}

/** Also throws `multiple-solutions`, with the cells in which two of them differ. */
export function requireOneSolution(puzzle: Sudoku): number[] {
  const [solution, other] = requireSolutions(puzzle)
  if (!other) return solution
  const cells = solution.flatMap((digit, cell) => (digit === other[cell] ? [] : [cell]))
  const message = 'The puzzle has several solutions: check it for a missing clue.'
  throw new PuzzleError('multiple-solutions', message, { cells })
}
