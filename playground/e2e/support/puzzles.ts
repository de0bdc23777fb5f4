import { solveSudoku } from '@puzzle-widgets/core'

export const digitsOf = (text: string): number[] => [...text].map((symbol) => Number(symbol) || 0)

/**
 * Singles solve it. Its first row is `53..7....`; cell 2 takes a 4, and a 1 or a 2 there is wrong but
 * clashes with nothing.
 */
export const CLASSIC = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79'
export const CLASSIC_SOLUTION = solveSudoku(CLASSIC).solution ?? []

/** The solution of `CLASSIC` with some cells emptied. */
export const solvedExcept = (...cells: number[]): string =>
  CLASSIC_SOLUTION.map((digit, cell) => (cells.includes(cell) ? '.' : digit)).join('')

/** Cells 0, 1, 8 and 9 take 1 2 2 1, or 2 1 1 2. */
export const TWO_SOLUTIONS = '..343412..434321'

/** Pushing 7 and then 8 wins. */
export const TWO_SLIDES = '1 2 3/4 5 6/0 7 8'

/** Every tile of the gap's row and column can move, and no single push wins. */
export const GAP_IN_CORNER = '2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 0'
