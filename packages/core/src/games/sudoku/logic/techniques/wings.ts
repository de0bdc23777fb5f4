import { countBits, digitsIn, lowestDigit } from '../../model/digits.js'
import { candidatesIn, isSingle, type CandidateGrid } from '../candidates/grid.js'
import { sees } from '../candidates/layout.js'
import { cellsWithCount, conjugatePairs, seenByAll } from '../candidates/sight.js'
import { pathOf, sketchPath, type Sketch } from './pattern.js'
import type { Report, TechniqueDescriptor } from './technique.js'

function sketchWing(grid: CandidateGrid, pivot: number, first: number, second: number, z: number): Sketch {
  const [x, y] = [first, second].map(
    (cell) => digitsIn(grid.candidates[cell]).filter((digit) => digit !== z)[0],
  )
  const reasoning =
    countBits(grid.candidates[pivot]) === 2
      ? sketchPath(pathOf([first, first, pivot, pivot, second, second], [z, x, x, y, y, z]))
      : { candidates: candidatesIn(grid, [pivot, first, second], -1) }
  return { ...reasoning, digits: [z, x, y], cells: [pivot], secondaryCells: [first, second] }
}

/** Pincers xz and yz see a pivot, which holds xy, or xyz. One of the cells with a z must take it. */
function findPivotWings(grid: CandidateGrid, pivotCount: number, report: Report): boolean {
  const { layout, candidates } = grid
  const pairCells = cellsWithCount(grid, 2)
  return cellsWithCount(grid, pivotCount).some((pivot) => {
    const pincers = pairCells.filter(
      (cell) => sees(layout, pivot, cell) && countBits(candidates[cell] | candidates[pivot]) === 3,
    )
    return pincers.some((first) =>
      pincers.some((second) => {
        const shared = candidates[first] & candidates[second]
        if (second <= first || !isSingle(shared)) return false
        if ((candidates[first] ^ candidates[second]) !== (candidates[pivot] & ~shared)) return false
        const digit = lowestDigit(shared)
        const holders = [first, second, pivot].filter((cell) => candidates[cell] & shared)
        const eliminations = seenByAll(grid, holders, digit)
        if (eliminations.length === 0) return false
        return report({ eliminations, sketch: () => sketchWing(grid, pivot, first, second, digit) })
      }),
    )
  })
}

const findXyWings = (grid: CandidateGrid, report: Report): boolean => findPivotWings(grid, 2, report)

const findXyzWings = (grid: CandidateGrid, report: Report): boolean => findPivotWings(grid, 3, report)

function findBridge(
  grid: CandidateGrid,
  ends: number[],
  struck: number,
  linking: number,
  report: Report,
): boolean {
  const eliminations = seenByAll(grid, ends, struck)
  if (eliminations.length === 0) return false
  const [first, second] = ends
  const bridge = conjugatePairs(grid, linking).find(
    ({ near, far }) =>
      sees(grid.layout, first, near) && sees(grid.layout, second, far) && near !== second && far !== first,
  )
  if (!bridge) return false
  const cells = [first, first, bridge.near, bridge.far, second, second]
  const digits = [struck, linking, linking, linking, linking, struck]
  return report({
    eliminations,
    sketch: () => ({ ...sketchPath(pathOf(cells, digits)), digits: [struck, linking], units: [bridge.unit] }),
  })
}

function findWWings(grid: CandidateGrid, report: Report): boolean {
  const pairCells = cellsWithCount(grid, 2)
  return pairCells.some((first) =>
    pairCells.some((second) => {
      if (second <= first || grid.candidates[first] !== grid.candidates[second]) return false
      const [x, y] = digitsIn(grid.candidates[first])
      return (
        findBridge(grid, [first, second], x, y, report) || findBridge(grid, [first, second], y, x, report)
      )
    }),
  )
}

export const XY_WING: TechniqueDescriptor<'xy-wing'> = {
  name: 'xy-wing',
  rungs: [{ rating: 4.2, find: findXyWings }],
  practice: { sizes: { classic: [6, 9, 12], diagonal: [6, 9, 12, 16] } },
}

export const XYZ_WING: TechniqueDescriptor<'xyz-wing'> = {
  name: 'xyz-wing',
  rungs: [{ rating: 4.4, find: findXyzWings }],
  practice: { sizes: { classic: [9], diagonal: [6, 9, 12] } },
}

export const W_WING: TechniqueDescriptor<'w-wing'> = {
  name: 'w-wing',
  rungs: [{ rating: 6.8, find: findWWings }],
  practice: {
    sizes: { classic: [6, 9, 12], latin: [6, 9, 12, 16], diagonal: [6, 9, 12] },
    rareIfSymmetric: { classic: [6], latin: [6], diagonal: [6] },
  },
}
