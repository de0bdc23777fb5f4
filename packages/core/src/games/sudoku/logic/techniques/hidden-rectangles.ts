// One corner holds only a and b, and the far corner's row and column have a only in the rectangle. A b in the far
// corner would make its neighbours a and the first corner b, and then the two digits could be swapped.

import { countBits, digitBit, digitsIn, lowestDigit } from '../../model/digits.js'
import { candidatesIn, placesOf, type CandidateGrid } from '../candidates/grid.js'
import { cellsWithCount } from '../candidates/sight.js'
import type { Report, TechniqueDescriptor } from './technique.js'
import { isSwappable } from './unique-rectangles.js'

function findAcross(grid: CandidateGrid, near: number, far: number, report: Report): boolean {
  const { size, layout, candidates } = grid
  const pair = candidates[near]
  const inRow = far - (far % size) + (near % size)
  const inColumn = near - (near % size) + (far % size)
  if (inRow === far || inColumn === far) return false
  const units = layout.unitIds[far].slice(0, 2)
  const corners = [near, inRow, inColumn, far]
  return digitsIn(pair & candidates[inRow] & candidates[inColumn]).some((digit) => {
    if (units.some((unit) => countBits(placesOf(grid, unit, digit)) !== 2)) return false
    if (!isSwappable(grid, { pair, floor: [near, inColumn], roof: [inRow, far] })) return false
    const struck = lowestDigit(pair & ~digitBit(digit))
    return report({
      eliminations: [{ cell: far, digit: struck }],
      sketch: () => ({
        digits: [digit, struck],
        cells: corners,
        units,
        candidates: candidatesIn(grid, corners, pair),
        links: [inRow, inColumn].map((cell) => ({
          from: { cell: far, digit },
          to: { cell, digit },
          strong: true,
        })),
      }),
    })
  })
}

function findHiddenRectangles(grid: CandidateGrid, report: Report): boolean {
  const { unique, candidates } = grid
  if (!unique) return false
  return cellsWithCount(grid, 2).some((near) =>
    candidates.some(
      (digits, far) =>
        (digits & candidates[near]) === candidates[near] && findAcross(grid, near, far, report),
    ),
  )
}

export const HIDDEN_RECTANGLE: TechniqueDescriptor<'hidden-rectangle'> = {
  name: 'hidden-rectangle',
  rungs: [{ rating: 6.8, find: findHiddenRectangles }],
  needsOneSolution: true,
  practice: { sizes: { classic: [9] } },
}
