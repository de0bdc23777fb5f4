// Of a digit's two places in a unit, exactly one holds it. So the cells that such pairs join fall into two
// colours, of which one holds the digit throughout and the other nowhere.

import { digitBit } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import { candidatesIn, type CandidateGrid } from '../candidates/grid.js'
import { sees } from '../candidates/layout.js'
import { conjugatePairs, type ConjugatePair } from '../candidates/sight.js'
import type { ChainLink, PatternForm } from './pattern.js'
import type { Deduction, Report, TechniqueDescriptor } from './technique.js'

/** A lone pair does no more than pointing or claiming. */
const MIN_CELLS = 3

type Strike = Deduction & { eliminations: Candidate[] }

interface Coloring {
  digit: number
  colors: number[][]
  links: ChainLink[]
}

function spreadFrom(start: number, digit: number, pairs: ConjugatePair[]): Coloring {
  const colorOf = new Map([[start, 0]])
  const colors: number[][] = [[], []]
  const links = []
  for (const [cell, color] of colorOf) {
    colors[color].push(cell)
    for (const { near, far } of pairs) {
      if (near !== cell || colorOf.has(far)) continue
      colorOf.set(far, 1 - color)
      links.push({ from: { cell, digit }, to: { cell: far, digit }, strong: true })
    }
  }
  return { digit, colors, links }
}

function deduce(form: PatternForm, { digit, colors, links }: Coloring, eliminations: Candidate[]): Strike {
  return {
    eliminations,
    sketch: () => ({
      form,
      digits: [digit],
      cells: colors[0],
      secondaryCells: colors[1],
      candidates: colors.flat().map((cell) => ({ cell, digit })),
      sets: colors.map((cells) => ({ cells, digits: [digit] })),
      links,
    }),
  }
}

function findWrap(grid: CandidateGrid, { digit, colors, links }: Coloring): Strike | null {
  for (const [own, other] of [colors, [colors[1], colors[0]]]) {
    for (const cell of own) {
      const rival = own.find((each) => sees(grid.layout, cell, each))
      if (rival === undefined) continue
      const clash = { from: { cell, digit }, to: { cell: rival, digit }, strong: false }
      const coloring = { digit, colors: [own, other], links: [...links, clash] }
      return deduce('color-wrap', coloring, candidatesIn(grid, own, digitBit(digit)))
    }
  }
  return null
}

function findTrap(grid: CandidateGrid, coloring: Coloring): Strike | null {
  const { digit, colors } = coloring
  const trapped = [...grid.candidates.keys()].filter(
    (cell) =>
      grid.candidates[cell] & digitBit(digit) &&
      colors.every((own) => !own.includes(cell) && own.some((other) => sees(grid.layout, cell, other))),
  )
  return trapped.length > 0
    ? deduce('color-trap', coloring, candidatesIn(grid, trapped, digitBit(digit)))
    : null
}

function findColorings(grid: CandidateGrid, minStruck: number, report: Report): boolean {
  for (let digit = 1; digit <= grid.size; digit++) {
    const pairs = conjugatePairs(grid, digit)
    const colored: number[] = []
    for (const { near } of pairs) {
      if (colored.includes(near)) continue
      const coloring = spreadFrom(near, digit, pairs)
      const cells = coloring.colors.flat()
      colored.push(...cells)
      if (cells.length < MIN_CELLS) continue
      if (
        [findWrap(grid, coloring), findTrap(grid, coloring)].some(
          (found) => found && found.eliminations.length >= minStruck && report(found),
        )
      )
        return true
    }
  }
  return false
}

export const SIMPLE_COLORING: TechniqueDescriptor<'simple-coloring'> = {
  name: 'simple-coloring',
  rungs: [
    { rating: 6.7, find: (grid, report) => findColorings(grid, 2, report) },
    // For one candidate, an X-chain needs fewer cells and comes first.
    { rating: 6.8, find: (grid, report) => findColorings(grid, 1, report) },
  ],
  practice: { sizes: { classic: [9] } },
}
