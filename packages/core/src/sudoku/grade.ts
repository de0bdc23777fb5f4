import { toSudoku } from './input.js'
import { requireOneSolution } from './solutions.js'
import { BEYOND_LADDER, LADDER } from './techniques/ladder.js'
import { difficultyOf } from './techniques/levels.js'
import { ratePuzzle } from './techniques/rate.js'
import { TECHNIQUES, type Technique } from './techniques/step.js'
import type { Difficulty, SudokuInput } from './types.js'

export interface SudokuGrade {
  difficulty: Difficulty
  /**
   * That of the hardest step, when the easiest is always taken: from 1 to 8 on Sudoku Explainer's scale.
   * It is 10 for a puzzle that the techniques cannot finish, and 0 for a full grid.
   */
  rating: number
  /** Those used, from the easiest to the hardest. */
  techniques: Technique[]
}

/** Throws `no-solution` or `multiple-solutions` unless the puzzle has exactly one. */
export function gradeSudoku(input: SudokuInput): SudokuGrade {
  const puzzle = toSudoku(input)
  requireOneSolution(puzzle)
  const outcome = ratePuzzle(puzzle, LADDER)
  const rating = outcome.solved ? outcome.rating : BEYOND_LADDER
  const techniques = TECHNIQUES.filter((technique) => outcome.techniques.includes(technique))
  return { difficulty: difficultyOf(puzzle, rating), rating, techniques }
}
