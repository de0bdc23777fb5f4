import type { Candidate } from '../../../model/puzzle.js'
import { canMeet, type Proofs, type Reading } from '../../../testing/patterns.oracle.js'
import type { Step } from '../../step.js'

/** With a struck candidate true, the corners could hold nothing but the pair, which can be swapped. */
export function isRectangleProof(reading: Reading, { pattern, eliminations }: Step): boolean {
  const { cells, digits, units, secondaryCells } = pattern
  const isSwappable = reading.units.every((unit) => {
    const corners = cells.filter((cell) => unit.cells.includes(cell))
    return corners.length % 2 === 0 && (unit.unit !== 'diagonal' || corners.length === 0)
  })
  const escapes = (all: Candidate[]) =>
    all.some(({ cell, digit }) => cells.includes(cell) && !digits.includes(digit))
  const truths = [
    ...[...cells, ...secondaryCells].map((cell) => reading.inCell[cell]),
    ...units.flatMap((unit) => digits.map((digit) => reading.inUnit(unit, digit))),
  ]
  return isSwappable && eliminations.every((struck) => !canMeet(reading, truths, [struck], escapes))
}

export const PROOFS: Proofs = {
  'unique-rectangle': isRectangleProof,
}
