import { digitBit, lowestDigit } from '../../model/digits.js'
import { candidatesIn, cellsAt, isSingle, placesOf, type CandidateGrid } from '../candidates/grid.js'
import type { Overlap } from '../candidates/layout.js'
import type { Sketch } from './pattern.js'
import type { Deduction, Report, TechniqueDescriptor } from './technique.js'

type Groups = readonly (readonly Overlap[])[]

/** Visits each digit that an overlap's base confines to it, while its cover has other places too. */
function someLockedDigit(
  grid: CandidateGrid,
  groups: Groups,
  visit: (overlap: Overlap, digit: number, group: readonly Overlap[]) => boolean,
): boolean {
  for (const group of groups) {
    for (const overlap of group) {
      const { base, cover, inBase, inCover } = overlap
      for (let rest = grid.missing[base] & grid.missing[cover]; rest; rest &= rest - 1) {
        const digit = lowestDigit(rest)
        const places = placesOf(grid, base, digit)
        if (places & ~inBase || !(places & (places - 1))) continue
        if (placesOf(grid, cover, digit) & ~inCover && visit(overlap, digit, group)) return true
      }
    }
  }
  return false
}

function sketchLock(grid: CandidateGrid, { base, cover }: Overlap, digit: number): Sketch {
  const cells = cellsAt(grid, base, placesOf(grid, base, digit))
  const candidates = candidatesIn(grid, cells, digitBit(digit))
  return { digits: [digit], cells, units: [base], secondaryUnits: [cover], candidates }
}

function findLocks(grid: CandidateGrid, groups: Groups, report: Report): boolean {
  return someLockedDigit(grid, groups, (overlap, digit) =>
    report({
      eliminations: candidatesIn(
        grid,
        cellsAt(grid, overlap.cover, placesOf(grid, overlap.cover, digit) & ~overlap.inCover),
        digitBit(digit),
      ),
      sketch: () => sketchLock(grid, overlap, digit),
    }),
  )
}

function uncoveredSingle(grid: CandidateGrid, lock: Overlap, other: Overlap, digit: number): Deduction {
  const [cell] = cellsAt(grid, other.base, placesOf(grid, other.base, digit) & ~other.inBase)
  return {
    placement: { cell, digit },
    sketch: () => ({
      ...sketchLock(grid, lock, digit),
      secondaryCells: [cell],
      secondaryUnits: [lock.cover, other.base],
    }),
  }
}

function findDirectLocks(grid: CandidateGrid, groups: Groups, report: Report): boolean {
  return someLockedDigit(grid, groups, (lock, digit, group) =>
    group.some((other) => {
      const places = placesOf(grid, other.base, digit)
      // The two diagonals of an odd board share the centre, which the lock does not clear.
      if (other.inCover & lock.inCover & placesOf(grid, lock.cover, digit)) return false
      if (!(places & other.inBase) || !isSingle(places & ~other.inBase)) return false
      return report(uncoveredSingle(grid, lock, other, digit))
    }),
  )
}

export function findPointing(grid: CandidateGrid, report: Report): boolean {
  return findLocks(grid, grid.layout.alongLines, report)
}

export function findClaiming(grid: CandidateGrid, report: Report): boolean {
  return findLocks(grid, grid.layout.throughBoxes, report)
}

function findDirectPointing(grid: CandidateGrid, report: Report): boolean {
  return findDirectLocks(grid, grid.layout.alongLines, report)
}

function findDirectClaiming(grid: CandidateGrid, report: Report): boolean {
  return findDirectLocks(grid, grid.layout.throughBoxes, report)
}

export const DIRECT_POINTING: TechniqueDescriptor<'direct-pointing'> = {
  name: 'direct-pointing',
  rungs: [{ rating: 1.7, find: findDirectPointing }],
  practice: { sizes: { classic: [9, 12, 16], diagonal: [6, 9, 12, 16] } },
}

export const DIRECT_CLAIMING: TechniqueDescriptor<'direct-claiming'> = {
  name: 'direct-claiming',
  rungs: [{ rating: 1.9, find: findDirectClaiming }],
  practice: { sizes: { classic: [12], diagonal: [9, 12] } },
}
