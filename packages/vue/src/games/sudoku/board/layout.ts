import type { Sudoku, SudokuSize } from '@puzzle-widgets/core'
import { boxShape, geometryOf } from '@puzzle-widgets/core/internal/sudoku'

export const isOnDiagonal = (puzzle: Sudoku, cell: number): boolean =>
  geometryOf(puzzle).unitsOf[cell].some(({ unit }) => unit === 'diagonal')

/** Each digit has a place of its own among a cell's notes, as a CSS `grid-area`. */
export function noteArea(size: SudokuSize, digit: number): string {
  const { width } = boxShape(size)
  return `${Math.ceil(digit / width)} / ${((digit - 1) % width) + 1}`
}
