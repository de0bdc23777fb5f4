// What one cage tells on its own.

import type { Cage } from '../../constraints/constraint.js'
import { setsAddingUpTo } from '../../constraints/sums/digit-sets.js'
import { fillingsOf } from '../../constraints/sums/fillings.js'
import { listSets } from '../../model/cage-combinations.js'
import { allDigits, digitBit, digitsIn } from '../../model/digits.js'
import { candidatesIn, type CandidateGrid } from '../candidates/grid.js'
import { seenByAll } from '../candidates/sight.js'
import { skipUnchangedGroups } from '../candidates/changed-groups.js'
import type { Sketch } from './pattern.js'
import type { Deduction, Finder, TechniqueDescriptor } from './technique.js'

/** A cage with its filled cells taken out. */
interface OpenCage {
  index: number
  sum: number | null
  cells: number[]
  /** What the empty cells add up to. */
  rest: number | null
  /** The digits of the filled ones. */
  held: number
}

function open({ values }: CandidateGrid, { sum, cells }: Cage, index: number): OpenCage {
  const cage: OpenCage = { index, sum, cells: [], rest: sum, held: 0 }
  for (const cell of cells) {
    if (!values[cell]) cage.cells.push(cell)
    else {
      cage.held |= digitBit(values[cell])
      if (cage.rest !== null) cage.rest -= values[cell]
    }
  }
  return cage
}

function finderOf(deduce: (grid: CandidateGrid, cage: OpenCage) => Deduction[]): Finder {
  const someChanged = skipUnchangedGroups()
  return (grid, report) =>
    grid.layout.cages !== undefined &&
    someChanged(grid, grid.layout.cages, (cage, index) => {
      const found = deduce(grid, open(grid, cage, index))
      return found.length > 0 ? found.some(report) : undefined
    })
}

function sketchCage({ index, sum, cells, rest }: OpenCage, sets: number[], digits: number): Sketch {
  const combinations = listSets(sets)
  return {
    digits: digitsIn(digits),
    cells,
    sum: { cages: [index], cageSum: sum, unitSum: 0, innies: [], outies: [], rest, combinations },
  }
}

function lastCell(grid: CandidateGrid, cage: OpenCage): Deduction[] {
  const { cells, rest: digit } = cage
  if (cells.length !== 1 || digit === null || digit < 1 || digit > grid.size) return []
  const bit = digitBit(digit)
  if (!(grid.candidates[cells[0]] & bit)) return []
  return [{ placement: { cell: cells[0], digit }, sketch: () => sketchCage(cage, [bit], bit) }]
}

function oneCombination(grid: CandidateGrid, cage: OpenCage): Deduction[] {
  const { cells, rest, held } = cage
  if (cells.length < 2 || rest === null) return []
  const barred = held | ~allDigits(grid.size)
  const sets = setsAddingUpTo(cells.length, rest).filter((set) => !(set & barred))
  const eliminations = sets.length === 1 ? candidatesIn(grid, cells, ~sets[0]) : []
  return eliminations.length > 0 ? [{ eliminations, sketch: () => sketchCage(cage, sets, sets[0]) }] : []
}

const fillingsIn = ({ candidates }: CandidateGrid, { cells, rest }: OpenCage) =>
  fillingsOf(
    cells.map((cell) => candidates[cell]),
    rest,
  )

function combinations(grid: CandidateGrid, cage: OpenCage): Deduction[] {
  const { cells } = cage
  if (cells.length < 2) return []
  const { sets, digits } = fillingsIn(grid, cage)
  if (sets.length === 0 || cells.every((cell, at) => grid.candidates[cell] === digits[at])) return []
  const eliminations = cells.flatMap((cell, at) => candidatesIn(grid, [cell], ~digits[at]))
  const used = sets.reduce((all, set) => all | set)
  return [{ eliminations, sketch: () => sketchCage(cage, sets, used) }]
}

function mustHold(grid: CandidateGrid, cage: OpenCage): Deduction[] {
  if (cage.cells.length < 2) return []
  const { sets } = fillingsIn(grid, cage)
  if (sets.length === 0) return []
  return digitsIn(sets.reduce((common, set) => common & set)).flatMap((digit) => {
    const candidates = candidatesIn(grid, cage.cells, digitBit(digit))
    const places = candidates.map(({ cell }) => cell)
    const eliminations = seenByAll(grid, places, digit)
    const sketch = () => ({ ...sketchCage(cage, sets, digitBit(digit)), candidates })
    return eliminations.length > 0 ? [{ eliminations, sketch }] : []
  })
}

export const CAGE_LAST_CELL: TechniqueDescriptor<'cage-last-cell'> = {
  name: 'cage-last-cell',
  rungs: [{ rating: 1.1, find: /* @__PURE__ */ finderOf(lastCell) }],
  needs: 'cages',
}

export const CAGE_ONE_COMBINATION: TechniqueDescriptor<'cage-one-combination'> = {
  name: 'cage-one-combination',
  rungs: [{ rating: 1.2, find: /* @__PURE__ */ finderOf(oneCombination) }],
  needs: 'cages',
  practice: { sizes: { killer: [6, 9] }, level: 'easy' },
}

export const CAGE_COMBINATIONS: TechniqueDescriptor<'cage-combinations'> = {
  name: 'cage-combinations',
  rungs: [{ rating: 2.3, find: /* @__PURE__ */ finderOf(combinations) }],
  needs: 'cages',
  practice: { sizes: { killer: [6, 9] } },
}

export const CAGE_MUST_HOLD: TechniqueDescriptor<'cage-must-hold'> = {
  name: 'cage-must-hold',
  rungs: [{ rating: 2.5, find: /* @__PURE__ */ finderOf(mustHold) }],
  needs: 'cages',
  practice: { sizes: { killer: [6, 9] } },
}
