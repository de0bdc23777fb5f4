import type { Sudoku, SudokuOptions } from '@puzzle-widgets/core'
import {
  estimateFromSolution,
  findSolutionsPlainly,
  generateBasicSudoku,
} from '@puzzle-widgets/core/internal'

/** Up to two solutions, and a typical player's seconds when there is exactly one. */
export function inspect(puzzle: Sudoku) {
  const solutions = findSolutionsPlainly(puzzle, 2)
  return {
    puzzle,
    solutions,
    estimate: solutions.length === 1 ? estimateFromSolution(puzzle, solutions[0]) : undefined,
  }
}

/** All that a first board needs. The hard techniques are left out, to keep its download small. */
export const tasks = {
  inspect,
  generate: (options: SudokuOptions) => inspect(generateBasicSudoku(options)),
}
