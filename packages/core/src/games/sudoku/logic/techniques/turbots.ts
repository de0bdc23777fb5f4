// Two conjugate pairs of one digit whose near ends see each other, so that one far end holds the digit.

import type { UnitKind } from '../../constraints/houses.js'
import type { CandidateGrid } from '../candidates/grid.js'
import { sees } from '../candidates/layout.js'
import { conjugatePairs, seenByAll, sharedUnits, type ConjugatePair } from '../candidates/sight.js'
import { sketchPath } from './pattern.js'
import type { Report, TechniqueDescriptor } from './technique.js'

/** Judges a pattern by the kinds of its units. Rows come before columns, as in the layout. */
type Shape = (first: UnitKind, second: UnitKind, joint: UnitKind) => boolean

function reportTurbot(
  grid: CandidateGrid,
  digit: number,
  first: ConjugatePair,
  second: ConjugatePair,
  shape: Shape,
  report: Report,
): boolean {
  const { units } = grid.layout
  const eliminations = seenByAll(grid, [first.far, second.far], digit)
  if (eliminations.length === 0) return false
  const joint = sharedUnits(grid, [first.near, second.near]).find((unit) =>
    shape(units[first.unit].unit, units[second.unit].unit, units[unit].unit),
  )
  if (joint === undefined) return false
  return report({
    eliminations,
    sketch: () => ({
      ...sketchPath([first.far, first.near, second.near, second.far].map((cell) => ({ cell, digit }))),
      units: [first.unit, second.unit],
      secondaryUnits: [joint],
    }),
  })
}

function findShape(grid: CandidateGrid, shape: Shape, report: Report): boolean {
  for (let digit = 1; digit <= grid.size; digit++) {
    const pairs = conjugatePairs(grid, digit)
    for (const first of pairs) {
      for (const second of pairs) {
        if (second.unit <= first.unit || !sees(grid.layout, first.near, second.near)) continue
        if (first.far === second.far || first.far === second.near || first.near === second.far) continue
        if (reportTurbot(grid, digit, first, second, shape, report)) return true
      }
    }
  }
  return false
}

const isSkyscraper: Shape = (first, second, joint) =>
  first === second && ((first === 'row' && joint === 'column') || (first === 'column' && joint === 'row'))

const isKite: Shape = (first, second, joint) => first === 'row' && second === 'column' && joint === 'box'

const findSkyscrapers = (grid: CandidateGrid, report: Report): boolean =>
  findShape(grid, isSkyscraper, report)

const findKites = (grid: CandidateGrid, report: Report): boolean => findShape(grid, isKite, report)

const findTurbotFish = (grid: CandidateGrid, report: Report): boolean => findShape(grid, () => true, report)

export const SKYSCRAPER: TechniqueDescriptor<'skyscraper'> = {
  name: 'skyscraper',
  rungs: [{ rating: 6.6, find: findSkyscrapers }],
  practice: { sizes: { classic: [6, 9, 12, 16], diagonal: [6, 9, 12, 16] } },
}

export const TWO_STRING_KITE: TechniqueDescriptor<'two-string-kite'> = {
  name: 'two-string-kite',
  rungs: [{ rating: 6.6, find: findKites }],
  practice: { sizes: { classic: [9, 12], diagonal: [6, 9, 12] } },
}

export const TURBOT_FISH: TechniqueDescriptor<'turbot-fish'> = {
  name: 'turbot-fish',
  rungs: [{ rating: 6.6, find: findTurbotFish }],
  practice: { sizes: { classic: [9], diagonal: [6, 9, 12, 16] } },
}
