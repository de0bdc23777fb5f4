import { isSetProof, type Proofs } from '../../../testing/patterns.oracle.js'

export const PROOFS: Proofs = {
  'als-xz': isSetProof,
}
