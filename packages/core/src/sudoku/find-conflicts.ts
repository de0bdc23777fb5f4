import { conflictsIn, type Conflict } from './conflicts.js'
import { toSudoku } from './input.js'
import type { SudokuInput } from './types.js'

// Apart from `conflictsIn`, so that a game in play needs no text parser.
export const findConflicts = (input: SudokuInput): Conflict[] => conflictsIn(toSudoku(input))
