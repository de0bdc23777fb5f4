// The law of leftovers. Some lines and as many regions hold the same digits. So the lines' cells outside those
// regions (innies) hold the same digits as the regions' cells outside those lines (outies).

import { digitBit, digitsIn } from '../../model/digits.js'
import { candidatesIn, type CandidateGrid } from '../candidates/grid.js'
import type { Layout } from '../candidates/layout.js'
import type { Report, TechniqueDescriptor } from './technique.js'

interface Leftovers {
  lines: number[]
  regions: number[]
  innies: number[]
  outies: number[]
}

/** On each side, filled ones included. */
const FEW_CELLS = 3
const MAX_CELLS = 6

/** For each run of rows or columns, with the regions that lie most within it. */
function buildLeftovers({ size, units, boxes, unitIds }: Layout): Leftovers[] {
  const found = new Map<string, Leftovers>()
  for (let length = 1; length < size; length++) {
    for (let first = 0; first < 2 * size; first++) {
      if ((first % size) + length > size) continue
      const lines = Array.from({ length }, (_, at) => first + at)
      const inside = units.map(() => 0)
      for (const line of lines) for (const cell of units[line].cells) inside[unitIds[cell][2]]++
      const regions = [...boxes].sort((a, b) => inside[b] - inside[a]).slice(0, length)
      const count = regions.reduce((left, region) => left - inside[region], length * size)
      if (count === 0 || count > MAX_CELLS) continue
      const cellsOutside = (own: number[], others: number[]) =>
        own
          .flatMap((unit) => units[unit].cells)
          .filter((cell) => !unitIds[cell].some((unit) => others.includes(unit)))
          .sort((a, b) => a - b)
      const [innies, outies] = [cellsOutside(lines, regions), cellsOutside(regions, lines)]
      const key = [String(innies), String(outies)].sort().join(' ')
      if (!found.has(key)) found.set(key, { lines, regions: regions.sort((a, b) => a - b), innies, outies })
    }
  }
  return [...found.values()].sort((a, b) => a.innies.length - b.innies.length)
}

const leftoversByUnits = new WeakMap<Layout['units'], Leftovers[]>()

function leftoversOf(layout: Layout): Leftovers[] {
  let leftovers = leftoversByUnits.get(layout.units)
  if (!leftovers) leftoversByUnits.set(layout.units, (leftovers = buildLeftovers(layout)))
  return leftovers
}

/** The digits that an empty cell of `own` cannot take, as `other` has no room left to match them. */
function unmatched({ values, candidates }: CandidateGrid, own: number[], other: number[]): number {
  let digits = 0
  for (const cell of own) digits |= candidates[cell]
  for (const cell of other) digits &= ~candidates[cell]
  const timesIn = (cells: number[], digit: number) => cells.filter((cell) => values[cell] === digit).length
  for (const digit of digitsIn(digits))
    if (timesIn(other, digit) > timesIn(own, digit)) digits ^= digitBit(digit)
  return digits
}

function findLeftovers(grid: CandidateGrid, least: number, most: number, report: Report): boolean {
  if (!grid.layout.regions) return false
  return leftoversOf(grid.layout).some(({ lines, regions, innies, outies }) => {
    if (innies.length < least || innies.length > most) return false
    const [inner, outer] = [unmatched(grid, innies, outies), unmatched(grid, outies, innies)]
    if (!(inner | outer)) return false
    return report({
      eliminations: [...candidatesIn(grid, innies, inner), ...candidatesIn(grid, outies, outer)],
      sketch: () => ({
        digits: digitsIn(inner | outer),
        cells: [...innies],
        units: lines,
        secondaryCells: [...outies],
        secondaryUnits: regions,
      }),
    })
  })
}

export const LAW_OF_LEFTOVERS: TechniqueDescriptor<'law-of-leftovers'> = {
  name: 'law-of-leftovers',
  rungs: [
    { rating: 3.1, find: (grid, report) => findLeftovers(grid, 1, FEW_CELLS, report) },
    { rating: 4.3, find: (grid, report) => findLeftovers(grid, FEW_CELLS + 1, MAX_CELLS, report) },
  ],
  needs: 'regions',
  practice: { sizes: { jigsaw: [6, 9] } },
}
