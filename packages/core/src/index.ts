export { PuzzleError, type PuzzleErrorCode, type PuzzleErrorDetails } from './game/errors.js'
export type { Seed } from './game/random.js'

export { findConflicts, type Conflict } from './sudoku/conflicts.js'
export type {
  Candidate,
  Difficulty,
  Sudoku,
  SudokuInput,
  SudokuSize,
  SudokuVariant,
  UnitName,
} from './sudoku/types.js'

export type { SlidingPuzzle } from './sliding/board.js'
export { generateSliding, type SlidingOptions } from './sliding/shuffle.js'
export { countInversions, isSolvable } from './sliding/solvability.js'
