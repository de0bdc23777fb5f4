import type { Candidate, Sudoku } from '@puzzle-widgets/core'

/** What the `cell` slot is given. */
export interface SudokuCellView {
  cell: number
  /** 0 when empty. */
  value: number
  given: boolean
  notes: number[]
  invalid: boolean
}

export interface DrawnNote {
  digit: number
  role?: 'key' | 'strike'
}

/** A hint or a step of an explanation, ready to lay over a board. */
export interface Drawing {
  roles: Map<number, 'area' | 'second' | 'key'>
  /** Candidates shown in place of the player's notes. */
  notes?: Map<number, DrawnNote[]>
  placement?: Candidate
  /** SVG paths, in units of one cell. */
  links?: { path: string; strong: boolean }[]
}

export function blankSudoku({ size, variant }: Pick<Sudoku, 'size' | 'variant'>): Sudoku {
  return { size, variant, cells: new Array<number>(size * size).fill(0) }
}

export function cellViews(
  { cells }: Sudoku,
  values: readonly number[],
  invalid: readonly number[],
  notesOf: (cell: number) => number[] = () => [],
): SudokuCellView[] {
  return values.map((value, cell) => ({
    cell,
    value,
    given: cells[cell] > 0,
    notes: value ? [] : notesOf(cell),
    invalid: invalid.includes(cell),
  }))
}
