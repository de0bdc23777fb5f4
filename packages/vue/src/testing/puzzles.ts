// The browser tests use these too, so this file imports only core.
import { explainSudoku, solveSudoku } from '@puzzle-widgets/core'
import type { Step, Sudoku } from '@puzzle-widgets/core'

export const digitsOf = (text: string): number[] => [...text].map((symbol) => Number(symbol) || 0)

/**
 * Singles solve it. Its first row is `53..7....`; cell 2 takes a 4, and a 1 or a 2 there is wrong but
 * clashes with nothing.
 */
export const CLASSIC = '53..7........4..6.6.8..1.7.1....4.9..8.1.7.43...9..5.1.5.7....4.6....1.7..3.6..59'
export const CLASSIC_SOLUTION = solveSudoku(CLASSIC).solution ?? []

/** The solution of `CLASSIC` with some cells emptied. */
export const solvedExcept = (...cells: number[]): string =>
  CLASSIC_SOLUTION.map((digit, cell) => (cells.includes(cell) ? '.' : digit)).join('')

/** Cells 0 and 1 take a 1 and a 2. */
export const TWO_BLANKS = '..34341221434321'

/** Cells 0, 1, 8 and 9 take 1 2 2 1, or 2 1 1 2. */
export const TWO_SOLUTIONS = '..343412..434321'

/** Pushing 7 and then 8 wins. */
export const TWO_SLIDES = '1 2 3/4 5 6/0 7 8'

/** Every tile of the gap's row and column can move, and no single push wins. */
export const GAP_IN_CORNER = '2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 0'

const cellsWhere = (test: (row: number, column: number) => boolean) =>
  [...Array(81).keys()].filter((cell) => test(Math.floor(cell / 9), cell % 9))

/** The cells of a 9×9 board that share a row or a column with `cell`. */
export const crossOf = (cell: number): number[] =>
  cellsWhere((row, column) => row === Math.floor(cell / 9) || column === cell % 9)

/** Written out, since the search for one takes seconds. */
const POSITIONS = {
  skyscraper: '318.56...5.6.3.18.2...1853618.6.2.53.351.9628.623857.18.3.612.562.59381..5182.36.',
  'x-wing': '7836..4.525..843..9.43758.24.98567.3875.3..4.3..4.7589637241958148593...592768134',
}

/** A board on which the easiest step is the technique, with no candidate struck before it. */
export function positionNeeding(technique: keyof typeof POSITIONS): { puzzle: Sudoku; step: Step } {
  const puzzle: Sudoku = { size: 9, variant: 'classic', cells: digitsOf(POSITIONS[technique]) }
  const [step] = explainSudoku(puzzle).steps
  if (step.technique !== technique)
    throw new Error(`The ${technique} position now starts with ${step.technique}.`)
  return { puzzle, step }
}

/** No pattern finishes it. */
export const BEYOND_PATTERNS =
  'diagonal:51.4.............2.....3.946.8.......7.8..5.....3...1....71...................4..'

/** Its cages are 3 (cells 0, 1), 7 (2, 3), 9 (4, 5, 8) and 3 (6, 7). The first row is 1 2 3 4, and cell 5 is given. */
export const KILLER = 'killer:3Aab7Acd9BabCa3Bcd:.....4.2.1434.21'

/** A killer whose first step is the rule of 45. */
export const RULE_OF_45 =
  'killer:9AaBa5Abc7AdBd5AeBe12AfBfCf10BbCab8BcCc7Cde9DaEa5Dbc9DdEd7Def11EbFab6EcFc8Eef8Fdef:6x6'

/** Its regions are four Ts. The first is cells 0, 1, 2 and 5. */
export const JIGSAW = 'jigsaw:1112312233423444:123.....31.2....'
