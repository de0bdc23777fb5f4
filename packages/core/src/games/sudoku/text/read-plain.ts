// The forms of a puzzle that need no reading to speak of. A page can show these without loading the reader.
import { PuzzleError } from '../../../game/errors.js'
import { oneOf } from '../../../game/options.js'
import { checkGrid, type Sudoku, type SudokuInput } from '../model/puzzle.js'
import { describeVariant, SIZES, type SudokuSize } from '../model/variants.js'

function fromRows(rows: readonly unknown[]): Sudoku {
  const size = oneOf('The number of rows', rows.length, SIZES)
  const uneven = rows.findIndex((row) => !Array.isArray(row) || row.length !== size)
  if (uneven >= 0) {
    const message = `Row ${uneven + 1} is not a list of ${size} numbers.`
    throw new PuzzleError('invalid-puzzle', message, { line: uneven + 1 })
  }
  return { size, variant: 'classic', cells: rows.flat() as number[] }
}

const DOT = 46
const ZERO = 48

/** Reads the commonest text, a line of digits and dots, in less time than it takes to solve it. */
export function fromPlainLine(text: string, size: SudokuSize = 9): Sudoku | undefined {
  if (text.length !== size * size) return undefined
  const cells = new Array<number>(text.length)
  for (let cell = 0; cell < text.length; cell++) {
    const code = text.charCodeAt(cell)
    const digit = code === DOT ? 0 : code - ZERO
    if (digit < 0 || digit > size) return undefined
    cells[cell] = digit
  }
  return { size, variant: 'classic', cells }
}

/** An object, rows of numbers, or a plain line. Any other text, and a puzzle that carries rules, gives nothing. */
export function fromPlainInput(input: SudokuInput): Sudoku | undefined {
  if (typeof input === 'string')
    return fromPlainLine(input) ?? fromPlainLine(input, 6) ?? fromPlainLine(input, 4)
  const puzzle = Array.isArray(input) ? fromRows(input) : (input as Sudoku)
  const carriesRules = puzzle?.regions || puzzle?.cages || describeVariant(puzzle?.variant)?.carries
  return carriesRules ? undefined : checkGrid(puzzle)
}
