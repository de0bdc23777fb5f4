import type { Proof, Proofs } from '../../../testing/patterns.oracle.js'
import { followsFromSum, haveSameCells, sumOf } from '../../../testing/sums.oracle.js'

/** The houses less the cages leave just the pattern's innies and outies, and the step follows from their sum. */
const isBalanceProof: Proof = (reading, step) => {
  const { sum, units, cells } = step.pattern
  const { size, cages = [], cells: digits } = reading.board
  if (!sum || sum.cages.some((index) => cages[index].sum === null)) return false
  const housed = units.flatMap(reading.cellsOf)
  const caged = sum.cages.flatMap((index) => cages[index].cells)
  const signOf = (cell: number) =>
    housed.filter((other) => other === cell).length - caged.filter((other) => other === cell).length
  const board = [...digits.keys()]
  const empty = board.filter((cell) => signOf(cell) !== 0 && !digits[cell])
  const unitSum = (units.length * size * (size + 1)) / 2
  const cageSum = sumOf(sum.cages.map((index) => cages[index].sum ?? 0))
  const total = unitSum - cageSum - sumOf(board.map((cell) => signOf(cell) * digits[cell]))
  const terms = empty.map((cell) => ({ options: reading.inCell[cell], sign: signOf(cell) }))
  return (
    haveSameCells(
      sum.innies,
      board.filter((cell) => signOf(cell) > 0),
    ) &&
    haveSameCells(
      sum.outies,
      board.filter((cell) => signOf(cell) < 0),
    ) &&
    haveSameCells(cells, empty) &&
    String([sum.unitSum, sum.cageSum, sum.rest]) === String([unitSum, cageSum, total]) &&
    followsFromSum(reading, step, { terms, total })
  )
}

export const PROOFS: Proofs = {
  'rule-of-45': (reading, step) => step.pattern.cells.length === 1 && isBalanceProof(reading, step),
  'innies-outies': isBalanceProof,
}
