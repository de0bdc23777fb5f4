// A digit's places in a box lie on one row and one column. A conjugate pair reaches one of the two with its
// near end. The cell where its far end meets the other cannot hold the digit, or the box would have no place.

import { digitBit } from '../../model/digits.js'
import { candidatesIn, cellsAt, placesOf, type CandidateGrid } from '../candidates/grid.js'
import { conjugatePairs, type ConjugatePair } from '../candidates/sight.js'
import type { Report, TechniqueDescriptor } from './technique.js'

function findInBox(
  grid: CandidateGrid,
  digit: number,
  box: number,
  pairs: ConjugatePair[],
  report: Report,
): boolean {
  const { size, layout } = grid
  const { unitIds } = layout
  const cells = cellsAt(grid, box, placesOf(grid, box, digit))
  if (cells.length < 2) return false
  return pairs.some(({ unit, near, far }) => {
    // Indexes into a cell's unit ids: 0 is its row, and 1 its column.
    const along = unit < size ? 0 : 1
    const reached = unitIds[near][1 - along]
    const rest = cells.filter((cell) => unitIds[cell][1 - along] !== reached)
    if (rest.length === 0 || rest.length === cells.length) return false
    const parallel = unitIds[rest[0]][along]
    if (!rest.every((cell) => unitIds[cell][along] === parallel)) return false
    if (cells.every((cell) => unitIds[cell][along] === parallel)) return false

    const target = layout.units[parallel].cells[unitIds[far][1 - along] % size]
    if (!(grid.candidates[target] & digitBit(digit))) return false
    if (target === far || unitIds[target].includes(box) || unitIds[near].includes(box)) return false
    return report({
      eliminations: [{ cell: target, digit }],
      sketch: () => ({
        digits: [digit],
        cells,
        units: [box, unit],
        secondaryCells: [near, far],
        secondaryUnits: along === 0 ? [parallel, reached] : [reached, parallel],
        candidates: candidatesIn(grid, [...cells, near, far], digitBit(digit)),
        links: [{ from: { cell: far, digit }, to: { cell: near, digit }, strong: true }],
      }),
    })
  })
}

function findEmptyRectangles(grid: CandidateGrid, report: Report): boolean {
  for (let digit = 1; digit <= grid.size; digit++) {
    const pairs = conjugatePairs(grid, digit).filter(({ unit }) => unit < 2 * grid.size)
    if (grid.layout.boxes.some((box) => findInBox(grid, digit, box, pairs, report))) return true
  }
  return false
}

export const EMPTY_RECTANGLE: TechniqueDescriptor<'empty-rectangle'> = {
  name: 'empty-rectangle',
  rungs: [{ rating: 6.7, find: findEmptyRectangles }],
  practice: { sizes: { classic: [9], diagonal: [6, 9, 12] }, rareIfSymmetric: { diagonal: [6] } },
}
