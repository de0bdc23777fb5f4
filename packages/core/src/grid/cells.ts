// A square board of `size` × `size` cells, which count from 0 in reading order.

import { range } from '../game/range.js'

/** Two cells that share a side, the lower first. */
export type Pair = readonly [number, number]

export const rowOf = (cell: number, size: number): number => Math.floor(cell / size)
export const columnOf = (cell: number, size: number): number => cell % size

/** The number of steps from one cell to another, along rows and columns. */
export const distanceBetween = (one: number, other: number, size: number): number =>
  Math.abs(rowOf(one, size) - rowOf(other, size)) + Math.abs(columnOf(one, size) - columnOf(other, size))

const knownNeighbours: number[][][] = []

/** The cells that share a side with this one, in reading order. */
export function neighboursOf(cell: number, size: number): readonly number[] {
  knownNeighbours[size] ??= range(size * size).map((from) =>
    [from - size, from - 1, from + 1, from + size].filter(
      (to) => isOnBoard(to, size) && distanceBetween(from, to, size) === 1,
    ),
  )
  return knownNeighbours[size][cell]
}

const isOnBoard = (cell: number, size: number) => cell >= 0 && cell < size * size

/** The cells of each row from the top, and then of each column from the left. */
export const linesOf = (size: number): number[][] => [
  ...range(size).map((row) => range(size, row * size)),
  ...range(size).map((column) => range(size).map((row) => row * size + column)),
]

/** Whether the cells hang together by their sides. */
export function isConnected(cells: readonly number[], size: number): boolean {
  const unreached = new Set(cells.slice(1))
  const reached = cells.slice(0, 1)
  for (const cell of reached)
    for (const next of neighboursOf(cell, size)) if (unreached.delete(next)) reached.push(next)
  return unreached.size === 0
}
