import {
  followsFrom,
  isCoverProof,
  unitTruths,
  type Proof,
  type Proofs,
} from '../../../testing/patterns.oracle.js'

/** The digit also needs a place in the unit that the lock leaves with one. */
const isDirectProof: Proof = (reading, step) => {
  const { digits, secondaryUnits } = step.pattern
  return followsFrom(reading, step, [
    ...unitTruths(reading, step.pattern),
    reading.inUnit(secondaryUnits[1], digits[0]),
  ])
}

export const PROOFS: Proofs = {
  pointing: isCoverProof,
  claiming: isCoverProof,
  'direct-pointing': isDirectProof,
  'direct-claiming': isDirectProof,
}
