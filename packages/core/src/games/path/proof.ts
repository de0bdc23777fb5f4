// A trial draws many consequences that have nothing to do with its failure. A hint shows only those that do.

import { range } from '../../kit.js'
import { follow, trySetting, valueOf, type Consequence, type Failure } from './consequences.js'
import { copyOf, ON, pairOf, type Position } from './position.js'
import type { Pieces } from './rules.js'

export interface Proof {
  failure: Failure
  /** What leads from the supposition to the failure. */
  forced: Pieces
  /** Those of these pieces that hold without the supposition. */
  certain: Pieces
}

/** Why an edge cannot have a value, if the plain rules show it. */
export function disprove(position: Position, edge: number, value: number): Proof | undefined {
  const { size, edgesAt } = position
  const trial = copyOf(position)
  const log: Consequence[] = [{ edge, cell: -1, rule: value === ON ? 'two-ways' : 'full' }]
  const queue: number[] = []
  const failure =
    trySetting(trial, edge, value, queue) ??
    follow(trial, queue, Infinity, log) ??
    follow(trial, range(size * size), Infinity, log)
  if (!failure) return undefined

  /** The edges that were on before an entry of the log, and hang together with the two cells of an edge. */
  function strandsAt(joint: number, before: number): number[] {
    const isOn = (edge: number) =>
      position.edges[edge] === ON ||
      log.slice(0, before).some((entry) => entry.edge === edge && valueOf(entry) === ON)
    const strands = new Set([joint])
    for (const edge of strands)
      for (const next of pairOf(edge, size).flatMap((cell) => edgesAt[cell]))
        if (isOn(next)) strands.add(next)
    return [...strands]
  }

  /** The earlier entries on which a rule or a fault rests. */
  function groundsOf(reason: string, { cell, edge = -1 }: Consequence | Failure, before: number): number[] {
    const needsOff = reason === 'two-ways' || reason === 'dead-end'
    const edges =
      needsOff || reason === 'full' || reason === 'branch' ? edgesAt[cell] : strandsAt(edge, before)
    return range(before).filter(
      (at) => edges.includes(log[at].edge) && (valueOf(log[at]) === ON) !== needsOff,
    )
  }

  const grounds = log.map((entry, at) => (at === 0 ? [] : groundsOf(entry.rule, entry, at)))
  const needed = new Set(groundsOf(failure.fault, failure, log.length))
  for (const at of needed) for (const earlier of grounds[at]) needed.add(earlier)
  const supposed = new Set([0])
  for (const [at, earlier] of grounds.entries())
    if (earlier.some((one) => supposed.has(one))) supposed.add(at)

  /** That a full cell takes no more edges needs no drawing. */
  function piecesAt(entries: number[]): Pieces {
    const shown = entries.map((at) => log[at]).filter(({ rule }) => rule !== 'full')
    const pairs = (isOn: boolean) =>
      shown.filter((entry) => (valueOf(entry) === ON) === isOn).map((entry) => pairOf(entry.edge, size))
    return { on: pairs(true), off: pairs(false) }
  }

  const entries = range(log.length - 1, 1).filter((at) => needed.has(at))
  return { failure, forced: piecesAt(entries), certain: piecesAt(entries.filter((at) => !supposed.has(at))) }
}
