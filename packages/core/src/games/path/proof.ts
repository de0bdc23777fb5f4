// Following the rules draws many consequences that have nothing to do with the point. A hint shows only those that do.

import { range, type Pair } from '../../kit.js'
import { follow, trySetting, valueOf, type Consequence, type Failure } from './consequences.js'
import { copyOf, ON, OPEN, pairOf, type Position } from './position.js'
import type { Pieces } from './rules.js'

/** The beginning of what holds without supposing anything. */
export interface Groundwork {
  /** Pieces that follow from cells with no side to spare, in an order in which they can be seen. */
  pieces: Pair[]
  /** The first edge that is off because joining there would break a rule. */
  badJoin?: number
}

export interface Proof {
  failure: Failure
  /** What leads from the supposition to the failure. */
  forced: Pieces
  /** How many of those pieces hold only under the supposition. */
  length: number
  groundwork: Groundwork
}

/** Reads a log of consequences that were drawn from a position. Entries go by their place in it. */
function readerOf(position: Position, log: Consequence[]) {
  const { size, edgesAt } = position

  /** The edges that were on before an entry, and hang together with the two cells of an edge. */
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
    if (cell < 0) return []
    const needsOff = reason === 'two-ways' || reason === 'dead-end'
    const edges =
      needsOff || reason === 'full' || reason === 'branch' ? edgesAt[cell] : strandsAt(edge, before)
    return range(before).filter(
      (at) => edges.includes(log[at].edge) && (valueOf(log[at]) === ON) !== needsOff,
    )
  }

  const grounds = log.map((entry, at) => groundsOf(entry.rule, entry, at))

  /** Some entries, and all that they rest on. */
  function withGrounds(entries: number[]): number[] {
    const needed = new Set(entries)
    for (const at of needed) for (const earlier of grounds[at]) needed.add(earlier)
    return [...needed].sort((one, other) => one - other)
  }

  const isBadJoin = (at: number) => log[at].rule !== 'two-ways' && log[at].rule !== 'full'
  const isPiece = (at: number) => valueOf(log[at]) === ON
  const pairsOf = (entries: number[]) => entries.map((at) => pairOf(log[at].edge, size))

  return {
    groundsOf,
    withGrounds,
    /** That a full cell takes no more edges needs no drawing. */
    piecesOf: (entries: number[]): Pieces => ({
      on: pairsOf(entries.filter(isPiece)),
      off: pairsOf(entries.filter(isBadJoin)),
    }),
    groundworkOf: (entries: number[]): Groundwork => ({
      pieces: pairsOf(entries.filter((at) => isPiece(at) && !withGrounds([at]).some(isBadJoin))),
      badJoin: entries.filter(isBadJoin).map((at) => log[at].edge)[0],
    }),
  }
}

/** How the plain rules come to decide an edge, if they do. They start at the cells in the given order. */
export function groundworkFor(position: Position, edge: number, cells: number[]): Groundwork | undefined {
  const log: Consequence[] = []
  follow(copyOf(position), [...cells], Infinity, log)
  const last = log.findIndex((entry) => entry.edge === edge)
  const reader = readerOf(position, log.slice(0, last + 1))
  return last < 0 ? undefined : reader.groundworkOf(reader.withGrounds([last]))
}

/** Why an edge cannot have a value, if the plain rules show it. Unless they decide the edge anyway, they go first. */
export function disprove(position: Position, edge: number, value: number): Proof | undefined {
  const everywhere = () => range(position.size ** 2)
  let [trial, log] = [copyOf(position), [] as Consequence[]]
  follow(trial, everywhere(), Infinity, log)
  if (trial.edges[edge] !== OPEN) [trial, log] = [copyOf(position), []]

  const supposition = log.push({ edge, cell: -1, rule: value === ON ? 'two-ways' : 'full' }) - 1
  const queue: number[] = []
  const failure =
    trySetting(trial, edge, value, queue) ??
    follow(trial, queue, Infinity, log) ??
    follow(trial, everywhere(), Infinity, log)
  if (!failure) return undefined

  const { groundsOf, withGrounds, piecesOf, groundworkOf } = readerOf(position, log)
  const needed = withGrounds(groundsOf(failure.fault, failure, log.length)).filter((at) => at !== supposition)
  const supposed = needed.filter((at) => withGrounds([at]).includes(supposition))
  return {
    failure,
    forced: piecesOf(needed),
    length: piecesOf(supposed).on.length,
    groundwork: groundworkOf(needed.filter((at) => !supposed.includes(at))),
  }
}
