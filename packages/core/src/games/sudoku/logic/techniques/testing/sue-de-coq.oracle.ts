import { isSetProof, type Proofs } from '../../../testing/patterns.oracle.js'

export const PROOFS: Proofs = {
  'sue-de-coq': (reading, step) => {
    const [crossing, ...wings] = step.pattern.sets
    const liesIn = (cells: number[], side: number) =>
      cells.every((cell) => reading.cellsOf(step.pattern.units[side]).includes(cell))
    return (
      wings.every(({ cells }, side) => liesIn([...cells, ...crossing.cells], side)) &&
      isSetProof(reading, step)
    )
  },
}
