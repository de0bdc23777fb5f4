import { countBits, digitsIn } from '../digits.js'
import { poolOf, someCombination } from './combinations.js'
import { candidatesIn, cellsAt, isSingle, placesOf, type CandidateGrid } from './grid.js'
import type { Report, Sketch } from './rung.js'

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
