import type { Sudoku } from '@puzzle-widgets/core'

export const TOUR_PUZZLE: Sudoku = {
  size: 4,
  variant: 'classic',
  cells: [1, 2, 0, 4, 3, 0, 1, 2, 2, 1, 0, 0, 0, 3, 2, 0],
}

/** The cells that the guide explains, each with those that decide its digit. The last two are left to the player. */
export const TOUR_STEPS = [
  { text: 'tourRow', cell: 2, digit: 3, area: [0, 1, 2, 3] },
  { text: 'tourColumn', cell: 12, digit: 4, area: [0, 4, 8, 12] },
  { text: 'tourBox', cell: 5, digit: 4, area: [0, 1, 4, 5] },
  { text: 'tourCross', cell: 11, digit: 3, area: [8, 9, 10, 11, 3, 7, 15] },
] as const
