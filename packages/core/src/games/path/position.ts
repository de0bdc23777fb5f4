// What is known of the path, as edges between cells that are on, off or open. A trial copies a position for
// each edge that it supposes, so all that changes lies in one array of bytes.
//
// The edge from a cell to its right is `2 * cell`, and the one below it is `2 * cell + 1`. Edges that are on
// form strands. Only the two ends of a strand know about it, and a cell without edges is both ends of its own.

import { range, type Pair } from '../../kit.js'
import { waysFrom, type PathPuzzle } from './puzzle.js'

export const [OPEN, ON, OFF] = [0, 1, 2]

/** Why two strands cannot be joined: they are one, their numbers do not follow, or cells would be left out. */
export type BadJoin = 'loop' | 'order' | 'early'

export interface Position {
  size: number
  lastNumber: number
  /** For each cell, its edges that have no wall. */
  edgesAt: number[][]
  bytes: Int8Array
  edges: Int8Array
  /** For each cell: how many more of its edges must be on, and how many are open. */
  lacking: Int8Array
  open: Int8Array
  /** For a strand's end: its other end, its nearest number or 0, and its count of cells. */
  otherEnd: Int8Array
  nearest: Int8Array
  length: Int8Array
}

export const edgeOf = (one: number, other: number): number =>
  2 * Math.min(one, other) + (Math.abs(one - other) === 1 ? 0 : 1)

export const firstOf = (edge: number): number => edge >> 1
export const secondOf = (edge: number, size: number): number => (edge >> 1) + (edge & 1 ? size : 1)
export const pairOf = (edge: number, size: number): Pair => [firstOf(edge), secondOf(edge, size)]

function over(
  bytes: Int8Array,
  { size, lastNumber, edgesAt }: Pick<Position, 'size' | 'lastNumber' | 'edgesAt'>,
): Position {
  const count = size * size
  const [lacking, open, otherEnd, nearest, length] = range(5, 2).map((part) =>
    bytes.subarray(part * count, (part + 1) * count),
  )
  const edges = bytes.subarray(0, 2 * count)
  return { size, lastNumber, edgesAt, bytes, edges, lacking, open, otherEnd, nearest, length }
}

export const copyOf = (position: Position): Position => over(position.bytes.slice(), position)

export function startPosition(puzzle: PathPuzzle): Position {
  const { size, waypoints } = puzzle
  const edgesAt = range(size * size).map((cell) => waysFrom(puzzle, cell).map((next) => edgeOf(cell, next)))
  const position = over(new Int8Array(7 * size * size), { size, lastNumber: waypoints.length, edgesAt })
  position.edges.fill(OFF)
  edgesAt.forEach((edges, cell) => {
    const number = waypoints.indexOf(cell) + 1
    for (const edge of edges) position.edges[edge] = OPEN
    position.lacking[cell] = number === 1 || number === waypoints.length ? 1 : 2
    position.open[cell] = edges.length
    position.otherEnd[cell] = cell
    position.nearest[cell] = number
    position.length[cell] = 1
  })
  return position
}

/** For an open edge between the ends of strands. */
export function faultOfJoin(position: Position, edge: number): BadJoin | undefined {
  const { size, otherEnd, nearest, length } = position
  const one = firstOf(edge)
  const other = secondOf(edge, size)
  if (otherEnd[one] === other) return 'loop'
  if (!nearest[one] || !nearest[other]) return undefined
  if (Math.abs(nearest[one] - nearest[other]) !== 1) return 'order'
  const hasAllNumbers =
    Math.abs(nearest[otherEnd[one]] - nearest[otherEnd[other]]) === position.lastNumber - 1
  return hasAllNumbers && length[one] + length[other] < size * size ? 'early' : undefined
}

/** Sets an open edge. One that is to be on must be a lawful join. */
export function setEdge(position: Position, edge: number, value: number): void {
  const { edges, lacking, open, otherEnd, nearest, length } = position
  const one = firstOf(edge)
  const other = secondOf(edge, position.size)
  edges[edge] = value
  open[one]--
  open[other]--
  if (value === OFF) return
  lacking[one]--
  lacking[other]--
  const start = otherEnd[one]
  const end = otherEnd[other]
  const fromStart = nearest[start] || nearest[other]
  nearest[end] ||= nearest[one]
  nearest[start] = fromStart
  length[start] = length[end] = length[one] + length[other]
  otherEnd[start] = end
  otherEnd[end] = start
}

export function setPieces(position: Position, pieces: { on: readonly Pair[]; off: readonly Pair[] }): void {
  for (const value of [ON, OFF])
    for (const pair of value === ON ? pieces.on : pieces.off)
      if (position.edges[edgeOf(...pair)] === OPEN) setEdge(position, edgeOf(...pair), value)
}

export const isSolved = ({ size, length }: Position): boolean => length.includes(size * size)
