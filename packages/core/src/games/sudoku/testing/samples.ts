import { PuzzleError } from '../../../game/errors.js'
import { generateSudoku } from '../generator/generate.js'
import type { Sudoku } from '../model/puzzle.js'
import { toSudoku } from '../text/read.js'

export const [FIRST, SECOND] = ['first', 'second'].map((seed) => generateSudoku({ blanks: 48, seed }))

/** The first of `makePuzzle`'s diagonal puzzles that needs a case split. */
export const BEYOND_PATTERNS = toSudoku(
  'diagonal:51.4.............2.....3.946.8.......7.8..5.....3...1....71...................4..',
)

export const lineOf = ({ cells }: Sudoku, blank = '.'): string =>
  cells.map((digit) => digit || blank).join('')

export function tableOf({ size, cells }: Sudoku): number[][] {
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size))
}

export function rowsOf(puzzle: Sudoku, blank = '.', between = ''): string[] {
  return tableOf(puzzle).map((row) => row.map((digit) => digit || blank).join(between))
}

export function withBlankRow(puzzle: Sudoku, row: number): Sudoku {
  return { ...puzzle, cells: puzzle.cells.map((digit, cell) => (Math.floor(cell / 9) === row ? 0 : digit)) }
}

/** Gives nothing for a refusal, and lets a crash through. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (thrown) {
    if (thrown instanceof PuzzleError) return undefined
    throw thrown
  }
}

/** What a refusal tells: its message, its code and its details. Gives nothing if the text is read. */
export function refusalOf(read: () => unknown) {
  try {
    read()
    return undefined
  } catch (thrown) {
    if (thrown instanceof PuzzleError)
      return { message: thrown.message, code: thrown.code, ...thrown.details }
    throw thrown
  }
}
