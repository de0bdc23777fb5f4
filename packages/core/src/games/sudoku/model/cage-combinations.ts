import type { Cage } from '../constraints/constraint.js'
import { fillingsOf } from '../constraints/sums/fillings.js'
import { allDigits, digitBit, digitsIn } from './digits.js'
import { geometryOf } from './geometry.js'
import type { Sudoku } from './puzzle.js'

/** Sets of digits as lists, in ascending order. */
export const listSets = (sets: readonly number[]): number[][] =>
  sets.map(digitsIn).sort((first, second) => first.join().localeCompare(second.join()))

/**
 * The sets of digits that a cage can still hold, with those that it has. `board.cells` has the entries too. An empty
 * cell can take what none of its peers holds, and that is not in its mask in `struck`.
 */
export function cageCombinations(
  board: Sudoku,
  { sum, cells }: Cage,
  struck?: readonly number[],
): number[][] {
  const { peers } = geometryOf(board)
  const bitAt = (cell: number) => (board.cells[cell] ? digitBit(board.cells[cell]) : 0)
  const barredAt = (cell: number) =>
    peers[cell].reduce((mask, peer) => mask | bitAt(peer), struck?.[cell] ?? 0)
  const masks = cells.map((cell) => bitAt(cell) || allDigits(board.size) & ~barredAt(cell))
  return listSets(fillingsOf(masks, sum).sets)
}

/** For each cell, a mask of the digits that are in some combination of each of its cages. */
export function digitsBySums(puzzle: Sudoku): number[] {
  const masks = puzzle.cells.map(() => allDigits(puzzle.size))
  for (const cage of puzzle.cages ?? []) {
    if (cage.sum === null) continue
    const used = cageCombinations(puzzle, cage).flat()
    const mask = used.reduce((all, digit) => all | digitBit(digit), 0)
    for (const cell of cage.cells) masks[cell] &= mask
  }
  return masks
}
