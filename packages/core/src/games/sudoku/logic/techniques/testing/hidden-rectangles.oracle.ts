import type { Proofs } from '../../../testing/patterns.oracle.js'
import { isRectangleProof } from './unique-rectangles.oracle.js'

export const PROOFS: Proofs = {
  'hidden-rectangle': isRectangleProof,
}
