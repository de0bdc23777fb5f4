import type { Candidate } from '../../../model/puzzle.js'
import {
  canMeet,
  same,
  within,
  type Proof,
  type Proofs,
  type Reading,
} from '../../../testing/patterns.oracle.js'
import type { ChainLink, Supposition } from '../pattern.js'

/** Tries every way to fill a sum's cells. That the sum itself holds is for a check against the solution. */
function canAddUp(
  reading: Reading,
  sum: NonNullable<ChainLink['sum']>,
  option: Candidate,
  shownFalse: Candidate[],
): boolean {
  const cells = [...sum.cells, ...sum.subtracted]
  const truths = cells
    .filter((cell) => cell !== option.cell)
    .map((cell) => {
      const digit = reading.values[cell]
      return digit ? [{ cell, digit }] : reading.inCell[cell].filter((each) => !within(shownFalse)(each))
    })
  const totalOf = (all: Candidate[]) =>
    all.reduce((total, { cell, digit }) => total + (sum.cells.includes(cell) ? digit : -digit), 0)
  return (
    !cells.includes(option.cell) || canMeet(reading, truths, [option], (all) => totalOf(all) === sum.total)
  )
}

/** Each link follows from those before it, and each option of what runs out is struck or has a case that fails. */
function fails(
  reading: Reading,
  supposition: Supposition,
  trueBefore: Candidate[],
  falseBefore: Candidate[],
): boolean {
  const { candidate, links, cases, contradiction } = supposition
  const shownTrue = [...trueBefore, candidate]
  const shownFalse = [...falseBefore]
  for (const { from, to, strong, unit, sum } of links) {
    if (strong) {
      const truth = unit ? reading.inUnit(unit, to.digit) : reading.inCell[to.cell]
      if (!within(truth)(from) || !truth.every(within([to, ...shownFalse]))) return false
      shownTrue.push(to)
    } else {
      if (!within(shownTrue)(from)) return false
      if (sum ? canAddUp(reading, sum, to, shownFalse) : !reading.clash(from, to)) return false
      shownFalse.push(to)
    }
  }
  const options =
    contradiction.kind === 'cell'
      ? reading.inCell[contradiction.cell]
      : reading.inUnit(contradiction.unit, contradiction.digit)
  return (
    options.length > 0 &&
    options.every(within([...shownFalse, ...cases.map((each) => each.candidate)])) &&
    cases.every((each) => within(options)(each.candidate) && fails(reading, each, shownTrue, shownFalse))
  )
}

export const isSuppositionProof: Proof = (reading, { pattern: { supposition }, eliminations }) =>
  !!supposition &&
  eliminations.every((struck) => same(struck, supposition.candidate)) &&
  fails(reading, supposition, [], [])

export const PROOFS: Proofs = {
  'case-split': isSuppositionProof,
}
