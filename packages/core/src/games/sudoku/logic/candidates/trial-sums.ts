// A killer's sums, for trials: each cage's own, and those that the rule of 45 derives.

import type { Propagator } from '../../constraints/constraint.js'
import { balancesOf } from '../../constraints/sums/rule-of-45.js'
import { Sum } from '../../constraints/sums/sum.js'
import { allDigits, digitBit, digitsIn } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import type { CandidateGrid } from './grid.js'
import type { Layout } from './layout.js'

/** More innies and outies than this are too many to add up in one's head. */
const MAX_BALANCE_CELLS = 6

interface CageSum {
  /** The digits of `cells`, less those of `subtracted`, come to `total`. */
  equation: { cells: number[]; subtracted: number[]; total: number }
  propagator: Propagator
}

export interface CageSums {
  /** The cages first. */
  all: CageSum[]
  /** For each cell, the indexes of its sums. */
  byCell: number[][]
}

/** A sum that struck candidates, with the digits that its cells still had, and the last candidate made true. */
export interface SumCause {
  sum: CageSum
  masks: number[]
  after: Candidate & { unit: number }
}

function buildSums(layout: Layout): CageSums {
  const own = (layout.cages ?? []).flatMap(({ sum, cells }) =>
    sum === null ? [] : [{ cells: [...cells], subtracted: [], total: sum }],
  )
  const derived = balancesOf(layout, MAX_BALANCE_CELLS)
    .map(({ innies, outies, difference }) =>
      innies.length > 0
        ? { cells: [...innies], subtracted: [...outies], total: difference }
        : { cells: [...outies], subtracted: [], total: -difference },
    )
    .sort(
      (first, second) =>
        first.cells.length + first.subtracted.length - second.cells.length - second.subtracted.length,
    )
  const all = [...own, ...derived].map((equation) => ({
    equation,
    propagator: new Sum(layout, equation.cells, equation.subtracted, equation.total),
  }))
  const byCell = layout.peers.map((): number[] => [])
  all.forEach(({ propagator }, index) => propagator.cells.forEach((cell) => byCell[cell].push(index)))
  return { all, byCell }
}

const known = new WeakMap<Layout, CageSums>()

export function cageSumsOf(layout: Layout): CageSums | undefined {
  if (layout.cages && !known.has(layout)) known.set(layout, buildSums(layout))
  return known.get(layout)
}

/** By cell. A sum also prunes cells around its own, which are kept wide open here and then ignored. */
const scratch = new Int32Array(9 * 9)

const domains = {
  masks: scratch,
  keep: (cell: number, digits: number) => (scratch[cell] &= digits) !== 0,
}

/** Leaves in `scratch` what the sum allows of `masks`. If it cannot hold, that is nothing. */
function narrow({ propagator }: CageSum, masks: number[]): boolean {
  scratch.fill(allDigits(9))
  propagator.cells.forEach((cell, at) => (scratch[cell] = masks[at]))
  const holds = propagator.prune(domains)
  if (!holds) for (const cell of propagator.cells) scratch[cell] = 0
  return holds
}

const maskOf = ({ candidates, values }: CandidateGrid, cell: number) =>
  candidates[cell] || digitBit(values[cell])

/** Strikes what the sum forbids. One that cannot hold empties its narrowest cell, which ends the trial. */
export function applySum(
  grid: CandidateGrid,
  sum: CageSum,
  after: SumCause['after'],
  strike: (cell: number, digit: number, cause: SumCause) => void,
): void {
  const masks = sum.propagator.cells.map((cell) => maskOf(grid, cell))
  let cells = sum.propagator.cells
  if (!narrow(sum, masks)) {
    const countOf = (cell: number) => digitsIn(grid.candidates[cell]).length || Infinity
    cells = [cells.reduce((best, cell) => (countOf(cell) < countOf(best) ? cell : best))]
  }
  for (const cell of cells) {
    const lost = grid.candidates[cell] & ~scratch[cell]
    if (lost) for (const digit of digitsIn(lost)) strike(cell, digit, { sum, masks, after })
  }
}

/** Of the candidates that the sum's cells had lost since `start`, some without which it could not strike this one. */
export function groundsOf(start: CandidateGrid, { sum, masks }: SumCause, struck: Candidate): Candidate[] {
  const widened = [...masks]
  return sum.propagator.cells.flatMap((cell, at) =>
    digitsIn(start.candidates[cell] & ~masks[at]).flatMap((digit) => {
      widened[at] |= digitBit(digit)
      narrow(sum, widened)
      if (!(scratch[struck.cell] & digitBit(struck.digit))) return []
      widened[at] &= ~digitBit(digit)
      return [{ cell, digit }]
    }),
  )
}
