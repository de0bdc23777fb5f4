import { PuzzleError } from '../game/errors.js'
import { checkPuzzleText, isIntegerIn, oneOf, quote } from '../game/options.js'
import { parseGrid } from './text/parse-grid.js'
import { SIZES, VARIANTS, type Sudoku, type SudokuInput } from './types.js'

function fromRows(rows: readonly unknown[]): Sudoku {
  const size = oneOf('The number of rows', rows.length, SIZES)
  const uneven = rows.findIndex((row) => !Array.isArray(row) || row.length !== size)
  if (uneven >= 0) {
    const message = `Row ${uneven + 1} is not a list of ${size} numbers.`
    throw new PuzzleError('invalid-puzzle', message, { line: uneven + 1 })
  }
  return { size, variant: 'classic', cells: rows.flat() as number[] }
}

function fromObject(input: Partial<Sudoku> | null): Sudoku {
  if (!Array.isArray(input?.cells)) {
    const message = `A Sudoku is text, a list of rows or { size, variant, cells }, not ${quote(input)}.`
    throw new PuzzleError('invalid-puzzle', message)
  }
  const size = oneOf('size', input.size, SIZES)
  return { size, variant: oneOf('variant', input.variant, VARIANTS), cells: input.cells }
}

function fromText(text: string): Sudoku {
  if (!/^\s*\{/.test(text)) return parseGrid(text)
  checkPuzzleText(text)
  let value
  try {
    value = JSON.parse(text.trim())
  } catch {
    throw new PuzzleError('invalid-puzzle', 'The text starts like JSON, but is not valid JSON.')
  }
  return fromObject(value)
}

const DOT = 46
const ZERO = 48

/** Reads the commonest text, 81 digits and dots, in less time than it takes to solve it. */
function fromPlainLine(text: string): Sudoku | undefined {
  if (text.length !== 81) return undefined
  const cells = new Array<number>(81)
  for (let cell = 0; cell < 81; cell++) {
    const code = text.charCodeAt(cell)
    const digit = code === DOT ? 0 : code - ZERO
    if (digit < 0 || digit > 9) return undefined
    cells[cell] = digit
  }
  return { size: 9, variant: 'classic', cells }
}

/** Turns unchecked input into a well-formed puzzle. It may still have clashes, or no solution. */
export function toSudoku(input: SudokuInput): Sudoku {
  const plain = typeof input === 'string' && fromPlainLine(input)
  if (plain) return plain

  let puzzle: Sudoku
  if (typeof input === 'string') puzzle = fromText(input)
  else puzzle = Array.isArray(input) ? fromRows(input) : fromObject(input as Sudoku)

  const { size, cells } = puzzle
  if (cells.length !== size * size) {
    const message = `Found ${cells.length} cells, but a ${size}×${size} Sudoku has ${size * size}.`
    throw new PuzzleError('wrong-cell-count', message, { count: cells.length, expected: String(size * size) })
  }
  for (let cell = 0; cell < cells.length; cell++) {
    if (isIntegerIn(cells[cell], 0, size)) continue
    const place = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`
    const value = quote(cells[cell])
    const message = `${place} holds ${value}, but the digits run from 1 to ${size}, and 0 is empty.`
    throw new PuzzleError('invalid-puzzle', message, { cells: [cell], value, limit: size })
  }
  return puzzle
}
