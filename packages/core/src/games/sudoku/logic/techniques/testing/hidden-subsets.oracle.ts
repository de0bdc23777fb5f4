import {
  followsFrom,
  isUnitProof,
  unitTruths,
  type Proof,
  type Proofs,
} from '../../../testing/patterns.oracle.js'

/** The placed digit needs a place in the subset's unit too. */
const isDirectProof: Proof = (reading, step) => {
  const placed = reading.inUnit(step.pattern.units[0], step.placements[0].digit)
  return followsFrom(reading, step, [...unitTruths(reading, step.pattern), placed])
}

export const PROOFS: Proofs = {
  'hidden-pair': isUnitProof,
  'hidden-triple': isUnitProof,
  'hidden-quad': isUnitProof,
  'direct-hidden-pair': isDirectProof,
  'direct-hidden-triple': isDirectProof,
}
