import { countBits, digitBit } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import { cellsAt, placesOf, type CandidateGrid } from './grid.js'
import { sees } from './layout.js'

/** The digit's candidates that see all of `cells`, and so are false if one of those holds it. */
export function seenByAll(grid: CandidateGrid, cells: readonly number[], digit: number): Candidate[] {
  const { layout, candidates } = grid
  const bit = digitBit(digit)
  const seen = []
  for (const cell of layout.peers[cells[0]]) {
    if (!(candidates[cell] & bit)) continue
    let at = 1
    while (at < cells.length && sees(layout, cell, cells[at])) at++
    if (at === cells.length) seen.push({ cell, digit })
  }
  return seen
}

/** The ids of the units that hold all of `cells`. */
export function sharedUnits({ layout }: CandidateGrid, cells: readonly number[]): number[] {
  return layout.unitIds[cells[0]].filter((unit) => cells.every((cell) => layout.unitIds[cell].includes(unit)))
}

export function cellsWithCount({ candidates }: CandidateGrid, count: number): number[] {
  const cells = []
  for (let cell = 0; cell < candidates.length; cell++) {
    if (countBits(candidates[cell]) === count) cells.push(cell)
  }
  return cells
}

/** A digit's only two places in a unit. */
export interface ConjugatePair {
  unit: number
  near: number
  far: number
}

/** Each pair comes twice, once from either end. */
export function conjugatePairs(grid: CandidateGrid, digit: number): ConjugatePair[] {
  const pairs = []
  for (let unit = 0; unit < grid.missing.length; unit++) {
    const places = placesOf(grid, unit, digit)
    if (countBits(places) !== 2) continue
    const [near, far] = cellsAt(grid, unit, places)
    pairs.push({ unit, near, far }, { unit, near: far, far: near })
  }
  return pairs
}
