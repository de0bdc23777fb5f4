import { lowestDigit } from '../digits.js'
import { isSingle, lowestPosition, placesOf, type CandidateGrid } from './grid.js'
import type { Deduction, Report, Sketch } from './rung.js'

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

export function findFullHouses(grid: CandidateGrid, report: Report): boolean {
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
export function findEasyHiddenSingles(grid: CandidateGrid, report: Report): boolean {
  const { boxes, lines } = grid.layout
  return findHiddenSingles(grid, boxes.length > 0 ? boxes : lines, report)
}

export function findLineHiddenSingles(grid: CandidateGrid, report: Report): boolean {
  const { boxes, lines } = grid.layout
  return boxes.length > 0 && findHiddenSingles(grid, lines, report)
}

export function findNakedSingles(grid: CandidateGrid, report: Report): boolean {
  for (let cell = 0; cell < grid.candidates.length; cell++) {
    if (isSingle(grid.candidates[cell]) && report(onlyDigit(grid, cell))) return true
  }
  return false
}
