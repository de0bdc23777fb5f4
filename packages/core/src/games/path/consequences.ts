// What follows from the plain rules: a cell has two edges, there is no loop, and the numbers come in order.

import {
  faultOfJoin,
  firstOf,
  OFF,
  ON,
  OPEN,
  secondOf,
  setEdge,
  type BadJoin,
  type Position,
} from './position.js'

/** `two-ways`: a cell has no edge to spare. `full`: it has all that it needs. */
type Rule = 'two-ways' | 'full' | BadJoin

/** An edge that is on if its rule is `two-ways`, and otherwise off. */
export interface Consequence {
  edge: number
  cell: number
  rule: Rule
}

/** A cell that has too few edges or too many, or a join that cannot be. */
export interface Failure {
  fault: 'dead-end' | 'branch' | BadJoin
  cell: number
  edge?: number
}

export const valueOf = ({ rule }: Consequence): number => (rule === 'two-ways' ? ON : OFF)

/** The first thing that follows at one cell. */
export function consequenceAt(position: Position, cell: number): Consequence | undefined {
  const { size, edges, lacking, open } = position
  if (open[cell] === 0) return undefined
  for (const edge of position.edgesAt[cell]) {
    if (edges[edge] !== OPEN) continue
    if (lacking[cell] === 0) return { edge, cell, rule: 'full' }
    if (lacking[cell] === open[cell]) return { edge, cell, rule: 'two-ways' }
    const rule = lacking[firstOf(edge) + secondOf(edge, size) - cell] > 0 && faultOfJoin(position, edge)
    if (rule) return { edge, cell, rule }
  }
  return undefined
}

/** Sets an edge, and adds the cells that may notice it to `queue`. */
export function trySetting(
  position: Position,
  edge: number,
  value: number,
  queue: number[],
): Failure | undefined {
  const { lacking, open, otherEnd } = position
  const one = firstOf(edge)
  const other = secondOf(edge, position.size)
  queue.push(one, other)
  if (value === ON) {
    if (!lacking[one] || !lacking[other]) return { fault: 'branch', cell: lacking[one] ? other : one }
    const fault = faultOfJoin(position, edge)
    if (fault) return { fault, cell: one, edge }
    queue.push(otherEnd[one], otherEnd[other])
  }
  setEdge(position, edge, value)
  if (open[one] < lacking[one]) return { fault: 'dead-end', cell: one }
  return open[other] < lacking[other] ? { fault: 'dead-end', cell: other } : undefined
}

/** Draws the consequences at the cells of `queue` and onwards, nearest first, but adds no more than `mostPieces`. */
export function follow(
  position: Position,
  queue: number[],
  mostPieces = Infinity,
  log?: Consequence[],
): Failure | undefined {
  for (const cell of queue)
    for (let found; (found = consequenceAt(position, cell));) {
      if (valueOf(found) === ON && --mostPieces < 0) return undefined
      log?.push(found)
      const failure = trySetting(position, found.edge, valueOf(found), queue)
      if (failure) return failure
    }
  return undefined
}

/** Sets an edge, and follows what comes of it. */
export function suppose(
  position: Position,
  edge: number,
  value: number,
  mostPieces?: number,
): Failure | undefined {
  const queue: number[] = []
  return trySetting(position, edge, value, queue) ?? follow(position, queue, mostPieces)
}
