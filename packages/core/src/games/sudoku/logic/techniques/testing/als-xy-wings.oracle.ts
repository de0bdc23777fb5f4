import { isSetProof, type Proofs } from '../../../testing/patterns.oracle.js'

export const PROOFS: Proofs = {
  'als-xy-wing': (reading, step) =>
    step.pattern.sets.length === 3 &&
    step.pattern.sets.every(({ cells, digits }) => digits.length === cells.length + 1) &&
    isSetProof(reading, step),
}
