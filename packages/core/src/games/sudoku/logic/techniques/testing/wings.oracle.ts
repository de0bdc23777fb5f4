import { isCellProof, isPathProof, type Proofs } from '../../../testing/patterns.oracle.js'

export const PROOFS: Proofs = {
  'xy-wing': (reading, step) => isPathProof(reading, step) && isCellProof(reading, step),
  'xyz-wing': isCellProof,
  'w-wing': isPathProof,
}
