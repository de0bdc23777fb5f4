import type { Candidate } from '../../../model/puzzle.js'
import { same, within, type Proofs, type Reading } from '../../../testing/patterns.oracle.js'
import type { Step } from '../../step.js'
import { isSuppositionProof } from './case-splits.oracle.js'

function isForcingProof(reading: Reading, { pattern, eliminations }: Step): boolean {
  const [assumption] = eliminations
  const shownFalse: Candidate[] = []
  const isTrue = (candidate: Candidate) =>
    same(candidate, assumption) ||
    reading.truthsWith(candidate).some((truth) => truth.every(within([candidate, ...shownFalse])))
  for (const { from, to, strong } of pattern.links) {
    if (!(strong ? within(shownFalse)(from) && isTrue(to) : isTrue(from) && reading.clash(from, to)))
      return false
    if (!strong) shownFalse.push(to)
  }
  const [unit] = pattern.secondaryUnits
  const deadEnd = unit ? reading.inUnit(unit, pattern.digits[1]) : reading.inCell[pattern.secondaryCells[0]]
  return (
    same(assumption, { cell: pattern.cells[0], digit: pattern.digits[0] }) &&
    deadEnd.every(within(shownFalse))
  )
}

export const PROOFS: Proofs = {
  'forcing-chain': (reading, step) => isForcingProof(reading, step) && isSuppositionProof(reading, step),
}
