import { isUnitProof, type Proofs } from '../../../testing/patterns.oracle.js'

export const PROOFS: Proofs = {
  'empty-rectangle': isUnitProof,
}
