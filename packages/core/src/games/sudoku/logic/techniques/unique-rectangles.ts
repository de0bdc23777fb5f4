// If four empty corners could end up as ab over ba, swapping the two digits would give a second solution.
// The floor is two corners in a line that hold only the pair; the roof is the other two.

import { countBits, digitBit, digitsIn, lowestDigit } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import { poolOf, someCombination } from '../candidates/combinations.js'
import { candidatesIn, cellsAt, isSingle, masksOf, placesOf, type CandidateGrid } from '../candidates/grid.js'
import { cellsWithCount, seenByAll, sharedUnits } from '../candidates/sight.js'
import type { PatternForm } from './pattern.js'
import type { Report, TechniqueDescriptor } from './technique.js'

const MAX_SUBSET_PARTNERS = 4

interface Rectangle {
  pair: number
  floor: number[]
  /** `roof[n]` is in line with `floor[n]`. */
  roof: number[]
}

/** Reports the eliminations, if there are any, with the unit and the other cells that they rest on. */
type Conclude = (
  form: PatternForm,
  eliminations: Candidate[],
  units?: number[],
  partners?: number[],
) => boolean

/** A swap keeps every unit whole only if each has as many a-corners as b-corners, which no diagonal has. */
export function isSwappable({ layout: { unitIds } }: CandidateGrid, { floor, roof }: Rectangle): boolean {
  const first = [...unitIds[floor[0]], ...unitIds[roof[1]]].sort()
  const second = [...unitIds[floor[1]], ...unitIds[roof[0]]].sort()
  return first.length === second.length && first.every((unit, at) => unit === second[at])
}

function rectanglesOn(grid: CandidateGrid, floor: number[]): Rectangle[] {
  const { size, candidates } = grid
  const inRow = Math.floor(floor[0] / size) === Math.floor(floor[1] / size)
  if (!inRow && floor[0] % size !== floor[1] % size) return []
  const pair = candidates[floor[0]]
  const rectangles = []
  for (let line = 0; line < size; line++) {
    const roof = floor.map((cell) => (inRow ? line * size + (cell % size) : cell - (cell % size) + line))
    const [first, second] = [candidates[roof[0]] & pair, candidates[roof[1]] & pair]
    if (roof[0] === floor[0] || !first || !second || (first | second) !== pair) continue
    const rectangle = { pair, floor, roof }
    if (isSwappable(grid, rectangle)) rectangles.push(rectangle)
  }
  return rectangles
}

/** Type 3: one roof cell takes an extra digit, so the roof acts as one cell in a naked subset. */
function findRoofSubset(
  grid: CandidateGrid,
  unit: number,
  roof: number[],
  extras: number,
  conclude: Conclude,
): boolean {
  const { cells } = grid.layout.units[unit]
  const masks = masksOf(grid, unit).map((mask, at) => (mask && !roof.includes(cells[at]) ? mask | extras : 0))
  for (let count = 1; count <= MAX_SUBSET_PARTNERS; count++) {
    const stopped = someCombination(
      masks,
      poolOf(masks, count + 1),
      count,
      count + 1,
      (positions, digits) => {
        const partners = cellsAt(grid, unit, positions)
        const subset = [...roof, ...partners]
        const units = sharedUnits(grid, subset)
        const around = new Set(units.flatMap((shared) => grid.layout.units[shared].cells))
        const others = [...around].filter((cell) => !subset.includes(cell))
        return conclude('rectangle-set', candidatesIn(grid, others, digits), units, partners)
      },
    )
    if (stopped) return true
  }
  return false
}

/** Type 4: one of the pair has to go in the roof, so the other cannot. */
function findRoofLock(
  grid: CandidateGrid,
  unit: number,
  { pair, roof }: Rectangle,
  conclude: Conclude,
): boolean {
  return digitsIn(pair).some((digit) => {
    const places = cellsAt(grid, unit, placesOf(grid, unit, digit))
    if (!places.every((cell) => roof.includes(cell))) return false
    return conclude('rectangle-locked', candidatesIn(grid, roof, pair & ~digitBit(digit)), [unit])
  })
}

function findEscapes(grid: CandidateGrid, rectangle: Rectangle, report: Report): boolean {
  const { pair, floor, roof } = rectangle
  const bare = roof.filter((cell) => !(grid.candidates[cell] & ~pair))
  const loaded = roof.filter((cell) => !bare.includes(cell))
  const corners = [...floor, ...bare, ...loaded]
  const conclude: Conclude = (form, eliminations, units = [], partners = []) =>
    eliminations.length > 0 &&
    report({
      eliminations,
      sketch: () => ({
        form,
        digits: digitsIn(pair),
        cells: corners,
        units,
        secondaryCells: partners,
        candidates: [...candidatesIn(grid, corners, pair), ...candidatesIn(grid, partners, -1)],
      }),
    })

  // Type 1: only one corner has a way out.
  if (bare.length > 0) return conclude('rectangle-corner', candidatesIn(grid, loaded, pair))
  // Type 2: the only way out is one digit, in either roof cell.
  const extras = (grid.candidates[roof[0]] | grid.candidates[roof[1]]) & ~pair
  if (isSingle(extras) && conclude('rectangle-extra', seenByAll(grid, roof, lowestDigit(extras)))) return true
  return sharedUnits(grid, roof).some(
    (unit) =>
      findRoofLock(grid, unit, rectangle, conclude) ||
      (countBits(extras) > 1 && findRoofSubset(grid, unit, roof, extras, conclude)),
  )
}

function findUniqueRectangles(grid: CandidateGrid, report: Report): boolean {
  if (!grid.unique) return false
  const pairCells = cellsWithCount(grid, 2)
  return pairCells.some((first) =>
    pairCells.some(
      (second) =>
        second > first &&
        grid.candidates[first] === grid.candidates[second] &&
        rectanglesOn(grid, [first, second]).some((rectangle) => findEscapes(grid, rectangle, report)),
    ),
  )
}

export const UNIQUE_RECTANGLE: TechniqueDescriptor<'unique-rectangle'> = {
  name: 'unique-rectangle',
  rungs: [{ rating: 4.5, find: findUniqueRectangles }],
  needsOneSolution: true,
  practice: {
    sizes: { classic: [6, 9, 12, 16], latin: [6, 9, 12, 16], diagonal: [6, 9, 12] },
    rareIfSymmetric: { classic: [6], latin: [6], diagonal: [6] },
  },
}
