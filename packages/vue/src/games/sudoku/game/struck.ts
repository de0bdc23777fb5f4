import type { Candidate, SudokuState } from '@puzzle-widgets/core'
import { digitsIn } from '@puzzle-widgets/core/internal/sudoku'

/** The candidates that were struck out of cells that are still empty. */
export const struckIn = ({ values, struck }: SudokuState): Candidate[] =>
  struck.flatMap((mask, cell) => (values[cell] ? [] : digitsIn(mask).map((digit) => ({ cell, digit }))))
