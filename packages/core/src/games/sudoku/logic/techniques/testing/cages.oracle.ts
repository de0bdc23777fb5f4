import type { Proof, Proofs } from '../../../testing/patterns.oracle.js'
import { followsFromSum, haveSameCells, sumOf } from '../../../testing/sums.oracle.js'

/** The pattern's figures are the cage's, and the step follows from them. */
const isCageProof: Proof = (reading, step) => {
  const { sum, cells } = step.pattern
  const cage = sum && reading.board.cages?.[sum.cages[0]]
  if (!cage) return false
  const digits = reading.board.cells
  const empty = cage.cells.filter((cell) => !digits[cell])
  const total = cage.sum === null ? null : cage.sum - sumOf(cage.cells.map((cell) => digits[cell]))
  return (
    sum.cageSum === cage.sum &&
    sum.rest === total &&
    haveSameCells(cells, empty) &&
    sum.combinations.every((set) => set.length === empty.length && sumOf(set) === (total ?? sumOf(set))) &&
    followsFromSum(reading, step, {
      terms: empty.map((cell) => ({ options: reading.inCell[cell], sign: 1 })),
      total,
    })
  )
}

export const PROOFS: Proofs = {
  'cage-last-cell': (reading, step) => step.pattern.cells.length === 1 && isCageProof(reading, step),
  'cage-one-combination': (reading, step) =>
    step.pattern.sum?.combinations.length === 1 && isCageProof(reading, step),
  'cage-combinations': isCageProof,
  'cage-must-hold': (reading, step) =>
    step.pattern.sum?.combinations.every((set) => set.includes(step.pattern.digits[0])) === true &&
    isCageProof(reading, step),
}
