import { isCellProof, type Proofs } from '../../../testing/patterns.oracle.js'

export const PROOFS: Proofs = {
  'remote-pair': isCellProof,
}
