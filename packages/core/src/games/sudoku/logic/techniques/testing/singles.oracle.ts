import { followsFrom, isUnitProof, type Proofs } from '../../../testing/patterns.oracle.js'

export const PROOFS: Proofs = {
  'full-house': isUnitProof,
  'hidden-single': isUnitProof,
  'naked-single': (reading, step) => followsFrom(reading, step, [reading.inCell[step.pattern.cells[0]]]),
}
