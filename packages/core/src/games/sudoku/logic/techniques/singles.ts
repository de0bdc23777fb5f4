import { lowestDigit } from '../../model/digits.js'
import { regionsOf } from '../../model/geometry.js'
import { SIZES } from '../../model/variants.js'
import { isSingle, lowestPosition, placesOf, type CandidateGrid } from '../candidates/grid.js'
import type { Sketch } from './pattern.js'
import type { Deduction, Report, TechniqueDescriptor } from './technique.js'

function single(cell: number, digit: number, reason: () => Sketch): Deduction {
  return { placement: { cell, digit }, sketch: () => ({ digits: [digit], cells: [cell], ...reason() }) }
}

/** Filled cells that keep the digit out of the unit's other empty cells. */
function blockersOf({ layout, values }: CandidateGrid, unit: number, digit: number): number[] {
  const blockers: number[] = []
  for (const cell of layout.units[unit].cells) {
    if (values[cell]) continue
    const holders = layout.peers[cell].filter((peer) => values[peer] === digit)
    if (holders.length > 0 && !holders.some((holder) => blockers.includes(holder))) blockers.push(holders[0])
  }
  return blockers
}

function onlyPlace(grid: CandidateGrid, unit: number, digit: number): Deduction {
  const cell = grid.layout.units[unit].cells[lowestPosition(placesOf(grid, unit, digit))]
  return single(cell, digit, () => ({ units: [unit], secondaryCells: blockersOf(grid, unit, digit) }))
}

function onlyDigit({ layout, values, candidates }: CandidateGrid, cell: number): Deduction {
  return single(cell, lowestDigit(candidates[cell]), () => ({
    secondaryCells: layout.peers[cell].filter(
      (peer, at, peers) => values[peer] && peers.findIndex((other) => values[other] === values[peer]) === at,
    ),
  }))
}

function findFullHouses(grid: CandidateGrid, report: Report): boolean {
  for (const unit of grid.layout.scanOrder) {
    if (!isSingle(grid.missing[unit])) continue
    const digit = lowestDigit(grid.missing[unit])
    if (isSingle(placesOf(grid, unit, digit)) && report(onlyPlace(grid, unit, digit))) return true
  }
  return false
}

function findHiddenSingles(grid: CandidateGrid, units: readonly number[], report: Report): boolean {
  for (const unit of units) {
    for (let rest = grid.missing[unit]; rest; rest &= rest - 1) {
      const digit = lowestDigit(rest)
      if (isSingle(placesOf(grid, unit, digit)) && report(onlyPlace(grid, unit, digit))) return true
    }
  }
  return false
}

/** In boxes. A Latin square has none, and would have no easy level unless its lines stood in for them. */
function findEasyHiddenSingles(grid: CandidateGrid, report: Report): boolean {
  const { boxes, lines } = grid.layout
  return findHiddenSingles(grid, boxes.length > 0 ? boxes : lines, report)
}

function findLineHiddenSingles(grid: CandidateGrid, report: Report): boolean {
  const { boxes, lines } = grid.layout
  return boxes.length > 0 && findHiddenSingles(grid, lines, report)
}

function findNakedSingles(grid: CandidateGrid, report: Report): boolean {
  for (let cell = 0; cell < grid.candidates.length; cell++) {
    if (isSingle(grid.candidates[cell]) && report(onlyDigit(grid, cell))) return true
  }
  return false
}

export const FULL_HOUSE: TechniqueDescriptor<'full-house'> = {
  name: 'full-house',
  rungs: [{ rating: 1.0, find: findFullHouses }],
  practice: {
    sizes: { classic: SIZES, latin: SIZES, diagonal: SIZES },
    // Each full house completes a unit, so there must be fewer blanks than units.
    blanks: (shape, isSymmetric) => (isSymmetric || !regionsOf(shape) ? shape.size : 2 * shape.size - 2),
  },
}

export const HIDDEN_SINGLE: TechniqueDescriptor<'hidden-single'> = {
  name: 'hidden-single',
  rungs: [
    { rating: 1.2, find: findEasyHiddenSingles },
    { rating: 1.5, find: findLineHiddenSingles },
  ],
  practice: { sizes: { classic: SIZES, latin: SIZES, diagonal: SIZES, jigsaw: [6, 9] }, level: 'easy' },
}

export const NAKED_SINGLE: TechniqueDescriptor<'naked-single'> = {
  name: 'naked-single',
  rungs: [{ rating: 2.3, find: findNakedSingles }],
  practice: {
    sizes: { classic: [9, 12, 16], latin: [9, 12, 16], diagonal: [6, 9, 12, 16] },
    rareIfSymmetric: { diagonal: [6] },
  },
}
