import { isPathProof, type Proofs } from '../../../testing/patterns.oracle.js'

export const PROOFS: Proofs = {
  'x-chain': isPathProof,
  'xy-chain': isPathProof,
  aic: isPathProof,
}
