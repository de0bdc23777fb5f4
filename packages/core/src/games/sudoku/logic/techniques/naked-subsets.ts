import { countBits } from '../../model/digits.js'
import { poolOf, someCombination } from '../candidates/combinations.js'
import { candidatesIn, cellsAt, masksOf, type CandidateGrid } from '../candidates/grid.js'
import { sketchSubset } from './hidden-subsets.js'
import type { Report, TechniqueDescriptor } from './technique.js'

function findNakedSubsets(grid: CandidateGrid, count: number, report: Report): boolean {
  return grid.layout.scanOrder.some((unit) => {
    if (countBits(grid.missing[unit]) <= count) return false
    const masks = masksOf(grid, unit)
    return someCombination(masks, poolOf(masks, count), count, count, (positions, digits) => {
      if (!masks.some((mask, at) => mask & digits && !(positions & (1 << at)))) return false
      return report({
        eliminations: candidatesIn(grid, cellsAt(grid, unit, ((1 << grid.size) - 1) ^ positions), digits),
        sketch: () => sketchSubset(grid, unit, digits, positions),
      })
    })
  })
}

export const NAKED_PAIR: TechniqueDescriptor<'naked-pair'> = {
  name: 'naked-pair',
  rungs: [{ rating: 3.0, find: (grid, report) => findNakedSubsets(grid, 2, report) }],
  practice: { sizes: { classic: [9, 12, 16], latin: [9, 12, 16], diagonal: [6, 9, 12, 16] } },
}

export const NAKED_TRIPLE: TechniqueDescriptor<'naked-triple'> = {
  name: 'naked-triple',
  rungs: [{ rating: 3.6, find: (grid, report) => findNakedSubsets(grid, 3, report) }],
  practice: {
    sizes: { classic: [9, 12, 16], latin: [9, 12, 16], diagonal: [9, 12, 16] },
    rareIfSymmetric: { latin: [9, 12, 16] },
  },
}

export const NAKED_QUAD: TechniqueDescriptor<'naked-quad'> = {
  name: 'naked-quad',
  rungs: [{ rating: 5.0, find: (grid, report) => findNakedSubsets(grid, 4, report) }],
}
