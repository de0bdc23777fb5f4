import { isCellProof, type Proofs } from '../../../testing/patterns.oracle.js'

export const PROOFS: Proofs = {
  'naked-pair': isCellProof,
  'naked-triple': isCellProof,
  'naked-quad': isCellProof,
}
