import { isCoverProof, type Proofs } from '../../../testing/patterns.oracle.js'

export const PROOFS: Proofs = {
  'x-wing': isCoverProof,
  swordfish: isCoverProof,
  jellyfish: isCoverProof,
  'finned-fish': isCoverProof,
}
