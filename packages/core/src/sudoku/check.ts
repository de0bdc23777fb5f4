import { PuzzleError } from '../game/errors.js'
import { isIntegerIn, oneOf, quote } from '../game/options.js'
import { SIZES, VARIANTS, type Sudoku } from './types.js'

/** `toSudoku` for a puzzle that is an object already. It is apart so that playing needs no text parser. */
export function checkSudoku(input: Partial<Sudoku> | null): Sudoku {
  if (!Array.isArray(input?.cells)) {
    const message = `A Sudoku is text, a list of rows or { size, variant, cells }, not ${quote(input)}.`
    throw new PuzzleError('invalid-puzzle', message)
  }
  const size = oneOf('size', input.size, SIZES)
  const variant = oneOf('variant', input.variant, VARIANTS)
  const { cells } = input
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
  return { size, variant, cells }
}
