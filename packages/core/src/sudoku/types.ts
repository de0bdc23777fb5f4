export const SIZES = [4, 6, 9, 12, 16] as const
export const VARIANTS = ['classic', 'latin', 'diagonal'] as const
export const DIFFICULTIES = ['beginner', 'easy', 'medium', 'hard', 'expert', 'master'] as const

export type SudokuSize = (typeof SIZES)[number]
export type SudokuVariant = (typeof VARIANTS)[number]
export type Difficulty = (typeof DIFFICULTIES)[number]

export interface Sudoku {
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

export type UnitKind = 'row' | 'column' | 'box' | 'diagonal'

/** Indexes run from 0 in reading order. Diagonal 0 starts at the top left, and 1 at the top right. */
export interface UnitId {
  unit: UnitKind
  index: number
}
