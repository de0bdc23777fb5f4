import { PuzzleError } from '../../../game/errors.js'
import { isIntegerIn, oneOf, quote } from '../../../game/options.js'
import type { CarriedRules } from '../constraints/constraint.js'
import type { UnitKind } from '../constraints/houses.js'
import { PLAIN_VARIANTS, SIZES, type SudokuSize, type SudokuVariant } from './variants.js'

export interface Sudoku extends CarriedRules {
  size: SudokuSize
  variant: SudokuVariant
  /** Row by row; 0 is empty. */
  cells: readonly number[]
}

/** A puzzle, its text, or its rows. Rows are classic, and so is text that names no variant. */
export type SudokuInput = Sudoku | string | readonly (readonly number[])[]

export interface Candidate {
  cell: number
  digit: number
}

/**
 * Indexes run from 0 in reading order. Diagonal 0 starts at the top left, and 1 at the top right. In a puzzle with
 * `regions`, a box is the region of that number.
 */
export interface UnitId {
  unit: UnitKind
  index: number
}

/** Checks a puzzle's size, variant and cells, which is all that a plain variant has. `checkSudoku` goes on. */
export function checkGrid(input: Partial<Sudoku> | null, variants = PLAIN_VARIANTS): Sudoku {
  if (!Array.isArray(input?.cells)) {
    const message = `A Sudoku is text, a list of rows or { size, variant, cells }, not ${quote(input)}.`
    throw new PuzzleError('invalid-puzzle', message)
  }
  const size = oneOf('size', input.size, SIZES)
  const variant = oneOf('variant', input.variant, variants)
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
