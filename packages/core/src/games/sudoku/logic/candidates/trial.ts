// Follows an assumption through naked and hidden singles, remembering the cause of everything it strikes.
// A candidate's id is `cell * size + digit - 1`. The trial never fills a cell: it only strikes the rivals.

import { digitBit, lowestDigit } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import { copyGrid } from './copy-grid.js'
import {
  candidatesIn,
  cellsAt,
  eliminate,
  isSingle,
  lowestPosition,
  placesOf,
  type CandidateGrid,
} from './grid.js'
import { applySum, type CageSums, type SumCause } from './trial-sums.js'

/** In place of a unit: a cell's own candidates ran out, not a digit's places. */
export const IN_CELL = -1

/** A candidate that was the last of its cell, or the last place of its digit in `unit`. */
export interface LastOption extends Candidate {
  unit: number
}

export type Cause = LastOption | SumCause

export interface Trial {
  /** The grid as the trial leaves it, from which another can go on. */
  grid: CandidateGrid
  /** The assumption, then all that it made true. */
  forced: LastOption[]
  /** The last option that was struck, if the assumption led to a contradiction. */
  deadEnd: LastOption | null
}

/** Everything that the cell, or the digit in the unit, has to choose from. */
export function optionsOf(grid: CandidateGrid, { cell, digit, unit }: LastOption): Candidate[] {
  if (unit === IN_CELL) return candidatesIn(grid, [cell], -1)
  return candidatesIn(grid, cellsAt(grid, unit, placesOf(grid, unit, digit)), digitBit(digit))
}

/**
 * `causes` receives, by id, what struck each candidate. Other entries are left alone, so it can be reused. Given
 * `sums`, the trial also follows a killer's cages, whenever the singles run out.
 */
export function runTrial(
  start: CandidateGrid,
  assumption: Candidate,
  causes: Cause[],
  sums?: CageSums,
): Trial {
  const grid = copyGrid(start)
  const { size, layout, values, candidates } = grid
  const forced: LastOption[] = []
  const awake = sums?.all.map(() => 0) ?? []
  let deadEnd: LastOption | null = null

  const force = (cell: number, digit: number, unit: number) => {
    // A second digit for the cell will be struck by the first, and the contradiction shows then.
    if (values[cell]) return
    values[cell] = digit
    forced.push({ cell, digit, unit })
  }
  const strike = (cell: number, digit: number, cause: Cause) => {
    if (sums) for (const sum of sums.byCell[cell]) awake[sum] = 1
    eliminate(grid, cell, digit)
    causes[cell * size + digit - 1] = cause
    if (candidates[cell] === 0) deadEnd ??= { cell, digit, unit: IN_CELL }
    else if (isSingle(candidates[cell])) force(cell, lowestDigit(candidates[cell]), IN_CELL)
    for (const unit of layout.unitIds[cell]) {
      const places = placesOf(grid, unit, digit)
      if (places === 0) deadEnd ??= { cell, digit, unit }
      else if (isSingle(places)) force(layout.units[unit].cells[lowestPosition(places)], digit, unit)
    }
  }

  force(assumption.cell, assumption.digit, IN_CELL)
  for (let next = 0; next < forced.length && !deadEnd; next++) {
    const cause = forced[next]
    const { cell, digit } = cause
    for (let rest = candidates[cell]; rest; rest &= rest - 1) {
      if (lowestDigit(rest) !== digit) strike(cell, lowestDigit(rest), cause)
    }
    for (const unit of layout.unitIds[cell]) {
      for (let rest = placesOf(grid, unit, digit); rest; rest &= rest - 1) {
        const peer = layout.units[unit].cells[lowestPosition(rest)]
        if (peer !== cell) strike(peer, digit, cause)
      }
    }
    if (!sums) continue
    for (const peer of layout.peers[cell]) if (candidates[peer] & digitBit(digit)) strike(peer, digit, cause)
    if (next === 0) for (const sum of sums.byCell[cell]) awake[sum] = 1
    while (next === forced.length - 1 && !deadEnd && awake.includes(1)) {
      const sum = awake.indexOf(1)
      awake[sum] = 0
      applySum(grid, sums.all[sum], cause, strike)
    }
  }
  return { grid, forced, deadEnd }
}
