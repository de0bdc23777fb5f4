import { invalidOption } from '../../../game/options.js'
import { DIFFICULTIES, isOfLevel, type Difficulty } from '../model/levels.js'
import type { Sudoku, SudokuInput } from '../model/puzzle.js'
import { maxBeginnerBlanks, PLAIN_VARIANTS } from '../model/variants.js'
import { requireOneSolution, requireSolutions } from '../solver/solve.js'
import { toSudoku } from '../text/read.js'
import { createGrid } from './candidates/grid.js'
import { climb } from './climb.js'
import { canEstimate, estimateFromSolution } from './estimate.js'
import { BEYOND_LADDER, PATTERN_LADDER, TECHNIQUES, type Technique } from './ladder.js'

export interface SudokuGrade {
  difficulty: Difficulty
  /**
   * That of the hardest step, when the easiest is always taken: from 1 to 8 on Sudoku Explainer's scale.
   * It is 10 for a puzzle that patterns cannot finish, and 0 for a full grid.
   */
  rating: number
  /** Those used until the patterns run out, from the easiest to the hardest. */
  techniques: Technique[]
}

export function difficultyOf(puzzle: Sudoku, rating: number): Difficulty {
  const [level] = DIFFICULTIES.filter((each) => isOfLevel(rating, each))
  const blanks = puzzle.cells.filter((value) => value === 0).length
  return level === 'beginner' && blanks > maxBeginnerBlanks(puzzle) ? 'easy' : level
}

/** Throws `no-solution` or `multiple-solutions` unless the puzzle has exactly one. */
export function gradeSudoku(input: SudokuInput): SudokuGrade {
  const puzzle = toSudoku(input)
  requireOneSolution(puzzle)
  const grid = createGrid(puzzle, true)
  const outcome = climb(grid, PATTERN_LADDER)
  const rating = grid.blanks === 0 ? outcome.rating : BEYOND_LADDER
  const techniques = TECHNIQUES.filter((technique) => outcome.techniques.includes(technique))
  return { difficulty: difficultyOf(puzzle, rating), rating, techniques }
}

/**
 * A typical player's seconds. Other sizes are extrapolated: a step takes longer as the units do. Throws
 * `invalid-option` for a killer or a jigsaw.
 */
export function estimateSolveTime(input: SudokuInput): number {
  const puzzle = toSudoku(input)
  if (!canEstimate(puzzle)) throw invalidOption('variant', puzzle.variant, PLAIN_VARIANTS.join(', '))
  return estimateFromSolution(puzzle, requireSolutions(puzzle)[0])
}
