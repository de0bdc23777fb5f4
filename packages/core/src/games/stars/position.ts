// What is known of a board. The generator solves hundreds of boards for one puzzle, so this is kept in bits.
//
// A unit is a row, a column or a region, and has the number `kind * size + index`.

import { columnOf, range, rowOf } from '../../kit.js'
import type { StarsPuzzle } from './puzzle.js'

export const [ROW, COLUMN, REGION] = [0, 1, 2]

export interface Position {
  size: number
  /** For each kind of unit, which of them each cell is in. */
  indexes: readonly (readonly number[])[]
  /** The cells that may still get a star. */
  open: number[]
  stars: number[]
  /** For each unit, the number of its open cells. */
  counts: number[]
  /** At `unit * 3 + kind`, a bit for each unit of that kind in which the unit has an open cell. */
  meets: number[]
}

function setOpen(position: Position, open: number[]): void {
  const { size, indexes, counts, meets } = position
  position.open = open
  counts.fill(0)
  meets.fill(0)
  for (const cell of open) {
    const row = 1 << indexes[ROW][cell]
    const column = 1 << indexes[COLUMN][cell]
    const region = 1 << indexes[REGION][cell]
    for (let kind = ROW; kind <= REGION; kind++) {
      const unit = kind * size + indexes[kind][cell]
      counts[unit]++
      meets[unit * 3 + ROW] |= row
      meets[unit * 3 + COLUMN] |= column
      meets[unit * 3 + REGION] |= region
    }
  }
}

/** Whether a star on one cell rules out one on another, or is that one. */
export function attacks({ indexes }: Position, one: number, other: number): boolean {
  const down = indexes[ROW][one] - indexes[ROW][other]
  const across = indexes[COLUMN][one] - indexes[COLUMN][other]
  const touches = down * down + across * across === 2
  return down === 0 || across === 0 || touches || indexes[REGION][one] === indexes[REGION][other]
}

const rowsAndColumns: number[][][] = []

export function startPosition({ size, regions }: StarsPuzzle): Position {
  const cells = range(size * size)
  rowsAndColumns[size] ??= [rowOf, columnOf].map((lineOf) => cells.map((cell) => lineOf(cell, size)))
  const indexes = [...rowsAndColumns[size], regions]
  const position = { size, indexes, open: [], stars: [], counts: range(3 * size), meets: range(9 * size) }
  setOpen(position, cells)
  return position
}

export function settle(position: Position, { stars, crosses }: { stars: number[]; crosses: number[] }): void {
  let { open } = position
  for (const star of stars) open = open.filter((cell) => !attacks(position, star, cell))
  position.stars.push(...stars)
  setOpen(position, crosses.length > 0 ? open.filter((cell) => !crosses.includes(cell)) : open)
}
