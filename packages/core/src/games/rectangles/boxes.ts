import { columnOf, range, rowOf } from '../../kit.js'

export type Box = readonly [top: number, left: number, height: number, width: number]

export const areaOf = (box: Box): number => box[2] * box[3]

export const boxOfCell = (cell: number, size: number): Box => [rowOf(cell, size), columnOf(cell, size), 1, 1]

export const cellsOfBox = ([top, left, height, width]: Box, size: number): number[] =>
  range(height, top).flatMap((row) => range(width, row * size + left))

export const overlap = (one: Box, other: Box): boolean =>
  one[0] < other[0] + other[2] &&
  other[0] < one[0] + one[2] &&
  one[1] < other[1] + other[3] &&
  other[1] < one[1] + one[3]

export const holds = (outer: Box, inner: Box): boolean =>
  outer[0] <= inner[0] &&
  outer[1] <= inner[1] &&
  outer[0] + outer[2] >= inner[0] + inner[2] &&
  outer[1] + outer[3] >= inner[1] + inner[3]

export const isSameBox = (one: Box, other: Box): boolean => holds(one, other) && holds(other, one)

/** The smallest box that holds both. */
export function around(one: Box, other: Box): Box {
  const [top, left] = [Math.min(one[0], other[0]), Math.min(one[1], other[1])]
  return [
    top,
    left,
    Math.max(one[0] + one[2], other[0] + other[2]) - top,
    Math.max(one[1] + one[3], other[1] + other[3]) - left,
  ]
}

/** What two boxes that overlap have in common. */
export function common(one: Box, other: Box): Box {
  const [top, left] = [Math.max(one[0], other[0]), Math.max(one[1], other[1])]
  return [
    top,
    left,
    Math.min(one[0] + one[2], other[0] + other[2]) - top,
    Math.min(one[1] + one[3], other[1] + other[3]) - left,
  ]
}
