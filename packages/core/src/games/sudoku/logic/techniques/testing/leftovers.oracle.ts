import { canMeet, type Proof, type Proofs } from '../../../testing/patterns.oracle.js'
import { haveSameCells } from '../../../testing/sums.oracle.js'

/** The two sides are what the lines and the regions do not share, and no filling that matches them has a struck digit. */
const isLeftoverProof: Proof = (reading, { pattern, eliminations }) => {
  const { units, secondaryUnits, cells, secondaryCells } = pattern
  const [lines, regions] = [units.flatMap(reading.cellsOf), secondaryUnits.flatMap(reading.cellsOf)]
  const truths = [...cells, ...secondaryCells]
    .map((cell) => reading.inCell[cell])
    .filter(({ length }) => length)
  const canMatch = (struck: typeof eliminations) =>
    canMeet(reading, truths, struck, (chosen) => {
      const digitAt = (cell: number) =>
        chosen.find((each) => each.cell === cell)?.digit ?? reading.board.cells[cell]
      return haveSameCells(cells.map(digitAt), secondaryCells.map(digitAt))
    })
  return (
    units.length === secondaryUnits.length &&
    haveSameCells(
      cells,
      lines.filter((cell) => !regions.includes(cell)),
    ) &&
    haveSameCells(
      secondaryCells,
      regions.filter((cell) => !lines.includes(cell)),
    ) &&
    canMatch([]) &&
    eliminations.every((struck) => !canMatch([struck]))
  )
}

export const PROOFS: Proofs = { 'law-of-leftovers': isLeftoverProof }
