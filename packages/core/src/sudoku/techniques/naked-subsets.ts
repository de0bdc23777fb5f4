import { countBits } from '../digits.js'
import { poolOf, someCombination } from './combinations.js'
import { candidatesIn, cellsAt, type CandidateGrid } from './grid.js'
import { sketchSubset } from './hidden-subsets.js'
import type { Report } from './rung.js'

/** The candidates of a unit's cells, by position. */
export function masksOf({ layout, candidates }: CandidateGrid, unit: number): number[] {
  return layout.units[unit].cells.map((cell) => candidates[cell])
}

export function findNakedSubsets(grid: CandidateGrid, count: number, report: Report): boolean {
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
