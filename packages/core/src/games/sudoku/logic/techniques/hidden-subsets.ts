import { countBits, digitsIn } from '../../model/digits.js'
import { poolOf, someCombination } from '../candidates/combinations.js'
import { candidatesIn, cellsAt, isSingle, placesOf, type CandidateGrid } from '../candidates/grid.js'
import type { Sketch } from './pattern.js'
import type { Report, TechniqueDescriptor } from './technique.js'

function someHiddenSubset(
  grid: CandidateGrid,
  count: number,
  visit: (unit: number, digits: number, positions: number) => boolean,
): boolean {
  const { size, layout, missing, places } = grid
  return layout.scanOrder.some((unit) => {
    if (countBits(missing[unit]) <= count) return false
    const masks = places.slice(unit * size, (unit + 1) * size)
    return someCombination(masks, poolOf(masks, count), count, count, (digits, positions) =>
      visit(unit, digits, positions),
    )
  })
}

export function sketchSubset(grid: CandidateGrid, unit: number, digits: number, positions: number): Sketch {
  const cells = cellsAt(grid, unit, positions)
  return { digits: digitsIn(digits), cells, units: [unit], candidates: candidatesIn(grid, cells, digits) }
}

export function findHiddenSubsets(grid: CandidateGrid, count: number, report: Report): boolean {
  return someHiddenSubset(grid, count, (unit, digits, positions) => {
    const eliminations = candidatesIn(grid, cellsAt(grid, unit, positions), ~digits)
    if (eliminations.length === 0) return false
    return report({ eliminations, sketch: () => sketchSubset(grid, unit, digits, positions) })
  })
}

export function findDirectHiddenSubsets(grid: CandidateGrid, count: number, report: Report): boolean {
  return someHiddenSubset(grid, count, (unit, digits, positions) =>
    digitsIn(grid.missing[unit] & ~digits).some((digit) => {
      const places = placesOf(grid, unit, digit)
      if (!(places & positions) || !isSingle(places & ~positions)) return false
      const [cell] = cellsAt(grid, unit, places & ~positions)
      return report({
        placement: { cell, digit },
        sketch: () => ({ ...sketchSubset(grid, unit, digits, positions), secondaryCells: [cell] }),
      })
    }),
  )
}

export const DIRECT_HIDDEN_PAIR: TechniqueDescriptor<'direct-hidden-pair'> = {
  name: 'direct-hidden-pair',
  rungs: [{ rating: 2.0, find: (grid, report) => findDirectHiddenSubsets(grid, 2, report) }],
  practice: { sizes: { classic: [6, 9, 12, 16], latin: [6, 9, 12, 16], diagonal: [6, 9, 12, 16] } },
}
