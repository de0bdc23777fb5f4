import { PuzzleError } from '../game/errors.js'
import { integerIn } from '../game/options.js'
import { toSudoku } from './input.js'
import { searchGeneral } from './solver/general.js'
import { searchGrid } from './solver/search-grid.js'
import { GAVE_UP } from './solver/search.js'
import type { Sudoku, SudokuInput } from './types.js'

export interface SudokuSolution {
  status: 'unique' | 'multiple' | 'none'
  /** The cells in reading order. When there are several solutions, this is one of them. */
  solution: readonly number[] | null
}

const MAX_STEPS = 500_000

function search(solver: typeof searchGrid, puzzle: Sudoku, limit: number, solutions?: number[][]): number {
  if (limit !== Infinity) integerIn('limit', limit, 1)
  const count = solver(puzzle, { limit, maxSteps: MAX_STEPS, steps: 0, solutions })
  if (count !== GAVE_UP) return count
  const message = `The search gave up after ${MAX_STEPS} guesses. Add clues, or ask for fewer solutions.`
  throw new PuzzleError('search-limit', message, { limit: MAX_STEPS })
}

/** The number of solutions, or `limit` if there are at least that many. */
export function countSolutions(input: SudokuInput, limit: number): number {
  return search(searchGrid, toSudoku(input), limit)
}

/** Up to `limit` different solutions, each as its cells in reading order. */
export function findSolutions(input: SudokuInput, limit: number): number[][] {
  const solutions: number[][] = []
  search(searchGrid, toSudoku(input), limit, solutions)
  return solutions
}

/** The same for a well-formed puzzle, without the parser and the 9×9 solver, which a first board can spare. */
export function findSolutionsPlainly(puzzle: Sudoku, limit: number): number[][] {
  const solutions: number[][] = []
  search(searchGeneral, puzzle, limit, solutions)
  return solutions
}

/** Solves any grid, and tells no solution, one and several apart. */
export function solveSudoku(input: SudokuInput): SudokuSolution {
  const solutions = findSolutions(input, 2)
  if (solutions.length === 0) return { status: 'none', solution: null }
  return { status: solutions.length === 1 ? 'unique' : 'multiple', solution: solutions[0] }
}
