import type { Ladder, Technique } from '../../kit.js'
import { consequenceAt, suppose, valueOf } from './consequences.js'
import {
  copyOf,
  isSolved,
  OFF,
  ON,
  OPEN,
  pairOf,
  setPieces,
  startPosition,
  type Position,
} from './position.js'
import type { PathPuzzle } from './puzzle.js'
import type { Pieces } from './rules.js'

export interface PathStep extends Pieces {
  /** A trial supposes the opposite, and follows `edges` to a contradiction. A short one takes few pieces. */
  technique: 'edges' | 'short-trial' | 'one-trial'
}

/** The most pieces that a trial adds to the one that it supposes, at medium and in a generated hard puzzle. */
export const SHORT_TRIAL = 3
const LONG_TRIAL = 9

export const piecesOf = (edge: number, value: number, size: number): Pieces =>
  value === ON ? { on: [pairOf(edge, size)], off: [] } : { on: [], off: [pairOf(edge, size)] }

function findByEdges(position: Position): PathStep | undefined {
  for (let cell = 0; cell < position.size ** 2; cell++) {
    const found = consequenceAt(position, cell)
    if (found) return { technique: 'edges', ...piecesOf(found.edge, valueOf(found), position.size) }
  }
  return undefined
}

function findByTrial(
  position: Position,
  technique: PathStep['technique'],
  mostPieces?: number,
): PathStep | undefined {
  const trial = copyOf(position)
  for (let edge = 0; edge < position.edges.length; edge++) {
    if (position.edges[edge] !== OPEN) continue
    for (const value of [ON, OFF]) {
      trial.bytes.set(position.bytes)
      if (suppose(trial, edge, value, mostPieces))
        return { technique, ...piecesOf(edge, value === ON ? OFF : ON, position.size) }
    }
  }
  return undefined
}

const techniques: Technique<Position, PathStep>[] = [
  { level: 'easy', find: findByEdges },
  { level: 'medium', find: (position) => findByTrial(position, 'short-trial', SHORT_TRIAL) },
  { level: 'hard', find: (position) => findByTrial(position, 'one-trial', LONG_TRIAL) },
]

/** The trials that a person can hold in their head. No generated puzzle needs more. */
export const fairLadder: Ladder<PathPuzzle, Position, PathStep> = {
  start: startPosition,
  techniques,
  apply: setPieces,
  isSolved,
}

export const pathLadder: typeof fairLadder = {
  ...fairLadder,
  techniques: [...techniques, { level: 'hard', find: (position) => findByTrial(position, 'one-trial') }],
}
