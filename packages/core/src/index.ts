export { PuzzleError, type PuzzleErrorCode, type PuzzleErrorDetails } from './game/errors.js'
export type { SessionStatus } from './game/progress.js'
export type { Seed } from './game/random.js'
export { replay, type ReplayFrame } from './game/replay.js'
export type { Action, Intent, Rules } from './game/rules.js'
export { createSession, type Session, type SessionOptions } from './game/session.js'

export type { Conflict } from './sudoku/conflicts.js'
export { findConflicts } from './sudoku/find-conflicts.js'
export { estimateSolveTime } from './sudoku/estimate.js'
export { explainSudoku, findSteps, type SudokuExplanation } from './sudoku/explain.js'
export { generateSudoku, type SudokuOptions } from './sudoku/generate.js'
export { gradeSudoku, type SudokuGrade } from './sudoku/grade.js'
export { findHint, type SudokuHint, type SudokuPosition } from './sudoku/hint.js'
export { availableDifficulties } from './sudoku/levels.js'
export { availableTechniques } from './sudoku/practice.js'
export { notesAt, sudokuRules } from './sudoku/rules.js'
export { countSolutions, solveSudoku, type SudokuSolution } from './sudoku/solve.js'
export type { SudokuMove, SudokuState } from './sudoku/state.js'
export type { ChainLink, Pattern, Step, Technique } from './sudoku/techniques/step.js'
export { formatSudoku, type SudokuFormat } from './sudoku/text/format.js'
export { parseSudokus } from './sudoku/text/parse.js'
export type {
  Candidate,
  Difficulty,
  Sudoku,
  SudokuInput,
  SudokuSize,
  SudokuVariant,
  UnitId,
} from './sudoku/types.js'

export type { SlidingPuzzle } from './sliding/board.js'
export { formatSlidingMoves, parseSlidingMoves } from './sliding/move-notation.js'
export { formatSliding, parseSliding } from './sliding/notation.js'
export { slidingRules, type SlidingState } from './sliding/rules.js'
export { generateSliding, type SlidingOptions } from './sliding/shuffle.js'
export { countInversions, isSolvable } from './sliding/solvability.js'
export { solveSliding, type SlidingEffort, type SlidingSolution } from './sliding/solve.js'

export type { RestoreReport } from './records/backup.js'
export { createMemoryStore } from './records/memory-store.js'
export type { GameResult } from './records/results.js'
export type { Statistics, Streak } from './records/statistics.js'
export { checkRecordStore } from './records/store-contract.js'
export type { RecordStore, StoreEntry } from './records/store.js'
