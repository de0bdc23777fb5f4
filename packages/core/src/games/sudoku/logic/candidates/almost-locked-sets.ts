// An almost locked set is n cells of a unit with n + 1 digits: take one digit away, and it holds all the rest.
// A digit links two sets if all its places in one see all its places in the other, so that one set loses it.

import { countBits, digitBit, digitsIn, lowestDigit } from '../../model/digits.js'
import { poolOf, someCombination } from './combinations.js'
import { cellsAt, masksOf, type CandidateGrid } from './grid.js'
import { seenByAll, sharedUnits } from './sight.js'

export interface AlmostLockedSet {
  unit: number
  cells: number[]
  digits: number
  /** By digit: the set's cells that have it, and the cells outside that have it and see all of those. */
  holders: number[][]
  watchers: number[][]
}

function describeSet(grid: CandidateGrid, unit: number, cells: number[], digits: number): AlmostLockedSet {
  const holders = new Array<number[]>(grid.size + 1)
  const watchers = new Array<number[]>(grid.size + 1)
  for (const digit of digitsIn(digits)) {
    holders[digit] = cells.filter((cell) => grid.candidates[cell] & digitBit(digit))
    watchers[digit] = seenByAll(grid, holders[digit], digit).map(({ cell }) => cell)
  }
  return { unit, cells, digits, holders, watchers }
}

/** Visits the sets, smallest first. */
export function someSet(grid: CandidateGrid, visit: (set: AlmostLockedSet) => boolean): boolean {
  for (let count = 1; count < grid.size; count++) {
    const stopped = grid.missing.some((missing, unit) => {
      if (countBits(missing) <= count) return false
      const masks = masksOf(grid, unit)
      return someCombination(masks, poolOf(masks, count + 1), count, count + 1, (positions, digits) => {
        if (countBits(digits) <= count) return false
        const cells = cellsAt(grid, unit, positions)
        // Cells that share two units are taken from the first only.
        return sharedUnits(grid, cells)[0] === unit && visit(describeSet(grid, unit, cells, digits))
      })
    })
    if (stopped) return true
  }
  return false
}

export function linkingDigits(first: AlmostLockedSet, second: AlmostLockedSet): number {
  let linking = 0
  for (let rest = first.digits & second.digits; rest; rest &= rest - 1) {
    const digit = lowestDigit(rest)
    const watchers = first.watchers[digit]
    if (second.holders[digit].every((cell) => watchers.includes(cell))) linking |= digitBit(digit)
  }
  return linking
}

export function smallestSets(grid: CandidateGrid, limit: number): AlmostLockedSet[] {
  const sets: AlmostLockedSet[] = []
  someSet(grid, (set) => sets.push(set) === limit)
  return sets
}

/**
 * The set with one more cell, from outside its unit. That cell brings one new digit, and sees all the set's
 * places of its others. So no digit can repeat, and the cells still have one digit to spare.
 */
export function bentSetsFrom(grid: CandidateGrid, { unit, cells, digits, watchers }: AlmostLockedSet) {
  const isCorner = (cell: number) => {
    const shared = digitsIn(grid.candidates[cell] & digits)
    return (
      shared.length > 1 &&
      countBits(grid.candidates[cell] & ~digits) === 1 &&
      shared.every((digit) => watchers[digit].includes(cell)) &&
      sharedUnits(grid, [...cells, cell]).length === 0
    )
  }
  return [...new Set(watchers.flat())].filter(isCorner).map((corner) => {
    const bent = [...cells, corner].sort((a, b) => a - b)
    return describeSet(grid, unit, bent, digits | grid.candidates[corner])
  })
}

export const plainSet = ({ cells, digits }: AlmostLockedSet) => ({ cells, digits: digitsIn(digits) })
