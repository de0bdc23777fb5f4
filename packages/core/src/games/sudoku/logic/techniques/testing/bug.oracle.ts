import { same, type Proofs, type Reading } from '../../../testing/patterns.oracle.js'
import type { Step } from '../../step.js'

function isBugProof(reading: Reading, { pattern, eliminations }: Step): boolean {
  const [kept] = pattern.candidates
  const truths = reading.inCell.flat().flatMap(reading.truthsWith)
  const isGrave = truths.every((truth) => truth.filter((option) => !same(option, kept)).length === 2)
  return isGrave && eliminations.every(({ cell, digit }) => cell === kept.cell && digit !== kept.digit)
}

export const PROOFS: Proofs = {
  bug: isBugProof,
}
