// Cells where a line crosses a box have at least two digits too many. More cells of the line and of the box, which
// share none of those digits, bring the count level. Then every digit is used, each within its own unit.

import { countBits, digitsIn } from '../../model/digits.js'
import { poolOf, someCombination } from '../candidates/combinations.js'
import { candidatesIn, cellsAt, masksOf, type CandidateGrid } from '../candidates/grid.js'
import type { Overlap } from '../candidates/layout.js'
import type { Deduction, Report, TechniqueDescriptor } from './technique.js'

/** These bound the work on large boards, and where a region runs far along a line. */
const MAX_CROSSING_CELLS = 3
const MAX_WING_CELLS = 5

interface CellSet {
  cells: number[]
  digits: number
}

interface Wing extends CellSet {
  /** Its cells, less the digits that it adds to the crossing's. */
  gain: number
}

function wingsIn(grid: CandidateGrid, unit: number, crossing: CellSet): Wing[] {
  const { cells } = grid.layout.units[unit]
  const masks = masksOf(grid, unit).map((mask, at) => (crossing.cells.includes(cells[at]) ? 0 : mask))
  const wings: Wing[] = []
  const most = Math.min(MAX_WING_CELLS, countBits(grid.missing[unit]) - crossing.cells.length)
  for (let count = 1; count <= most; count++) {
    const maxDigits = count + crossing.cells.length - 1
    someCombination(masks, poolOf(masks, maxDigits), count, maxDigits, (positions, digits) => {
      const gain = count - countBits(digits & ~crossing.digits)
      if (gain > 0) wings.push({ cells: cellsAt(grid, unit, positions), digits, gain })
      return false
    })
  }
  return wings
}

function deduce(grid: CandidateGrid, units: number[], crossing: CellSet, wings: Wing[]): Deduction | null {
  const struck = new Map<number, number>()
  units.forEach((unit, side) => {
    const digits = wings[side].digits | (crossing.digits & ~wings[1 - side].digits)
    for (const cell of grid.layout.units[unit].cells) {
      if (!(grid.candidates[cell] & digits) || crossing.cells.includes(cell)) continue
      if (!wings[side].cells.includes(cell)) struck.set(cell, digits | (struck.get(cell) ?? 0))
    }
  })
  if (struck.size === 0) return null
  const sets = [crossing, ...wings]
  return {
    eliminations: [...struck].flatMap(([cell, digits]) => candidatesIn(grid, [cell], digits)),
    sketch: () => ({
      digits: digitsIn(crossing.digits | wings[0].digits | wings[1].digits),
      cells: crossing.cells,
      units,
      secondaryCells: wings.flatMap(({ cells }) => cells),
      candidates: sets.flatMap(({ cells }) => candidatesIn(grid, cells, -1)),
      sets: sets.map(({ cells, digits }) => ({ cells, digits: digitsIn(digits) })),
    }),
  }
}

function findAround(
  grid: CandidateGrid,
  { base, cover }: Overlap,
  crossing: CellSet,
  report: Report,
): boolean {
  const excess = countBits(crossing.digits) - crossing.cells.length
  if (excess < 2) return false
  const inLine = wingsIn(grid, cover, crossing)
  const inBox = inLine.length > 0 ? wingsIn(grid, base, crossing) : []
  return inLine.some((line) =>
    inBox.some((box) => {
      if (line.gain + box.gain !== excess || line.digits & box.digits & crossing.digits) return false
      if (line.cells.some((cell) => box.cells.includes(cell))) return false
      const deduction = deduce(grid, [cover, base], crossing, [line, box])
      return deduction !== null && report(deduction)
    }),
  )
}

function findSueDeCoqs(grid: CandidateGrid, report: Report): boolean {
  const overlaps = grid.layout.alongLines.flat()
  for (let count = 2; count <= MAX_CROSSING_CELLS; count++) {
    const stopped = overlaps.some((overlap) => {
      const masks = masksOf(grid, overlap.cover)
      const pool = poolOf(masks, grid.size) & overlap.inCover
      return someCombination(masks, pool, count, grid.size, (positions, digits) =>
        findAround(grid, overlap, { cells: cellsAt(grid, overlap.cover, positions), digits }, report),
      )
    })
    if (stopped) return true
  }
  return false
}

export const SUE_DE_COQ: TechniqueDescriptor<'sue-de-coq'> = {
  name: 'sue-de-coq',
  rungs: [{ rating: 7.2, find: findSueDeCoqs }],
  practice: { sizes: { classic: [9] } },
}
