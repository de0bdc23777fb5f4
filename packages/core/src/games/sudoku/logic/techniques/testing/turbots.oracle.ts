import { isPathProof, isUnitProof, type Proof, type Proofs } from '../../../testing/patterns.oracle.js'

const isTurbotProof: Proof = (reading, step) => isPathProof(reading, step) && isUnitProof(reading, step)

export const PROOFS: Proofs = {
  skyscraper: isTurbotProof,
  'two-string-kite': isTurbotProof,
  'turbot-fish': isTurbotProof,
}
