import type { SudokuState } from './state.js'
import { geometryOf } from './units.js'

/**
 * The share of the blanks that hold an entry without a clash, from 0 to 1. It never looks at the solution:
 * a bar that did would tell a racer which guesses are right.
 */
export function sudokuCompletion({ puzzle, values }: SudokuState): number {
  const { peers } = geometryOf(puzzle)
  const blanks = puzzle.cells.flatMap((given, cell) => (given ? [] : [cell]))
  const fits = (cell: number) =>
    values[cell] > 0 && peers[cell].every((peer) => values[peer] !== values[cell])
  return blanks.filter(fits).length / blanks.length
}
