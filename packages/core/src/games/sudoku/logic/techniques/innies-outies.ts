// The rule of 45, by the balances and the sums that the solver uses too.

import type { Domains } from '../../constraints/constraint.js'
import { leastSum } from '../../constraints/sums/digit-sets.js'
import { balancesOf, type Balance } from '../../constraints/sums/rule-of-45.js'
import { Sum } from '../../constraints/sums/sum.js'
import { digitBit, digitsIn } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import type { CandidateGrid } from '../candidates/grid.js'
import type { Layout } from '../candidates/layout.js'
import { skipUnchangedGroups } from '../candidates/changed-groups.js'
import type { Sketch } from './pattern.js'
import type { Deduction, Finder, TechniqueDescriptor } from './technique.js'

/** Filled ones included. Nobody spots a longer sum. */
const MAX_CELLS = 8

interface Equation {
  balance: Balance
  cells: number[]
  sum?: Sum
}

const equationsByLayout = new WeakMap<Layout, Equation[]>()

function equationsOf(layout: Layout): Equation[] {
  let equations = equationsByLayout.get(layout)
  if (!equations) {
    equations = balancesOf(layout, MAX_CELLS).map((balance) => ({
      balance,
      cells: balance.innies.concat(balance.outies),
      sum: undefined,
    }))
    equationsByLayout.set(layout, equations)
  }
  return equations
}

function countEmpty({ values }: CandidateGrid, cells: readonly number[]): number {
  let count = 0
  for (const cell of cells) if (!values[cell]) count++
  return count
}

/** The empty innies less the empty outies. */
function restOf({ values }: CandidateGrid, { innies, outies, difference }: Balance): number {
  const sumOf = (cells: number[]) => cells.reduce((sum, cell) => sum + values[cell], 0)
  return difference - sumOf(innies) + sumOf(outies)
}

function sketchEquation(grid: CandidateGrid, { balance, cells }: Equation): Sketch {
  const { units, cages, innies, outies, difference } = balance
  const unitSum = units.length * leastSum(grid.size)
  return {
    cells: cells.filter((cell) => !grid.values[cell]),
    units: [...units],
    secondaryCells: cells.filter((cell) => grid.values[cell]),
    sum: {
      cages: [...cages],
      cageSum: unitSum - difference,
      unitSum,
      innies: [...innies],
      outies: [...outies],
      rest: restOf(grid, balance),
      combinations: [],
    },
  }
}

/** Looks at the equations that have so many empty innies and outies. */
function finderOf(
  fits: (innies: number, outies: number) => boolean,
  deduce: (grid: CandidateGrid, equation: Equation) => Deduction | undefined,
): Finder {
  const someChanged = skipUnchangedGroups()
  return (grid, report) =>
    grid.layout.cages !== undefined &&
    someChanged(grid, equationsOf(grid.layout), (equation) => {
      const { innies, outies } = equation.balance
      const found = fits(countEmpty(grid, innies), countEmpty(grid, outies))
        ? deduce(grid, equation)
        : undefined
      return found && report(found)
    })
}

function placeLast(grid: CandidateGrid, equation: Equation): Deduction | undefined {
  const [cell] = equation.cells.filter((each) => !grid.values[each])
  const digit = restOf(grid, equation.balance) * (equation.balance.innies.includes(cell) ? 1 : -1)
  if (!digitsIn(grid.candidates[cell]).includes(digit)) return undefined
  return {
    placement: { cell, digit },
    sketch: () => ({ ...sketchEquation(grid, equation), digits: [digit] }),
  }
}

/** Notes what a propagator would strike, and leaves the grid as it is. */
class Rehearsal implements Domains {
  readonly masks = new Uint16Array(81)
  struck: Candidate[] = []

  begin({ values, candidates }: CandidateGrid): this {
    for (let cell = 0; cell < values.length; cell++) {
      this.masks[cell] = values[cell] ? digitBit(values[cell]) : candidates[cell]
    }
    this.struck = []
    return this
  }

  keep(cell: number, digits: number): boolean {
    const lost = this.masks[cell] & ~digits
    if (!lost) return true
    for (const digit of digitsIn(lost)) this.struck.push({ cell, digit })
    return (this.masks[cell] &= digits) !== 0
  }
}

const rehearsal = /* @__PURE__ */ new Rehearsal()

function strikeMisfits(grid: CandidateGrid, equation: Equation): Deduction | undefined {
  const { innies, outies, difference } = equation.balance
  equation.sum ??= new Sum(grid.layout, innies, outies, difference)
  if (!equation.sum.prune(rehearsal.begin(grid)) || rehearsal.struck.length === 0) return undefined
  // What the sum does to its own cells is the simpler step.
  const own = rehearsal.struck.filter(({ cell }) => equation.cells.includes(cell))
  return {
    eliminations: own.length > 0 ? own : rehearsal.struck,
    sketch: () => sketchEquation(grid, equation),
  }
}

/** Two innies or two outies are a cage in all but name. */
const isPair = (innies: number, outies: number) => innies + outies === 2 && innies !== 1

/** Three on one side, or one innie against one outie. */
const isShort = (innies: number, outies: number) =>
  innies * outies === 1 || (innies + outies === 3 && innies * outies === 0)

const isLong = (innies: number, outies: number) => innies + outies > 2 && !isShort(innies, outies)

export const RULE_OF_45: TechniqueDescriptor<'rule-of-45'> = {
  name: 'rule-of-45',
  rungs: [
    { rating: 1.8, find: /* @__PURE__ */ finderOf((innies, outies) => innies + outies === 1, placeLast) },
  ],
  needs: 'cages',
  practice: { sizes: { killer: [6, 9] } },
}

export const INNIES_OUTIES: TechniqueDescriptor<'innies-outies'> = {
  name: 'innies-outies',
  rungs: [
    { rating: 3.3, find: /* @__PURE__ */ finderOf(isPair, strikeMisfits) },
    { rating: 4.3, find: /* @__PURE__ */ finderOf(isShort, strikeMisfits) },
    { rating: 6.5, find: /* @__PURE__ */ finderOf(isLong, strikeMisfits) },
  ],
  needs: 'cages',
  practice: { sizes: { killer: [6, 9] } },
}
