import { countBits, digitsIn, lowestDigit } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import { linkingDigits, plainSet, someSet, type AlmostLockedSet } from '../candidates/almost-locked-sets.js'
import { candidatesIn, type CandidateGrid } from '../candidates/grid.js'
import type { Deduction, Report, TechniqueDescriptor } from './technique.js'

/** Sets are tried smallest first. This is more than a 9×9 position has, and bounds the work on larger boards. */
const MAX_SETS = 1_000

function struckBy(first: AlmostLockedSet, second: AlmostLockedSet, linking: number): Candidate[] {
  const struck = []
  // With two links each set loses one of them, so both are locked, and each link is in one set or the other.
  const bothLocked = countBits(linking) > 1
  const inEither = bothLocked ? linking : first.digits & second.digits & ~linking
  for (let rest = inEither; rest; rest &= rest - 1) {
    const digit = lowestDigit(rest)
    for (const cell of first.watchers[digit])
      if (second.watchers[digit].includes(cell)) struck.push({ cell, digit })
  }
  if (!bothLocked) return struck
  for (const digit of digitsIn((first.digits | second.digits) & ~linking)) {
    for (const cell of new Set([first, second].flatMap(({ watchers }) => watchers[digit] ?? []))) {
      if (!first.cells.includes(cell) && !second.cells.includes(cell)) struck.push({ cell, digit })
    }
  }
  return struck
}

function deduce(grid: CandidateGrid, first: AlmostLockedSet, second: AlmostLockedSet): Deduction | null {
  const linking = linkingDigits(first, second)
  if (!linking) return null
  const eliminations = struckBy(first, second, linking)
  if (eliminations.length === 0 || first.cells.some((cell) => second.cells.includes(cell))) return null
  return {
    eliminations,
    sketch: () => ({
      form: countBits(linking) > 1 ? 'doubly-linked-sets' : 'linked-sets',
      sets: [first, second].map(plainSet),
      digits: digitsIn(linking),
      cells: first.cells,
      units: [first.unit],
      secondaryCells: second.cells,
      secondaryUnits: [second.unit],
      candidates: candidatesIn(grid, [...first.cells, ...second.cells], -1),
    }),
  }
}

function findAlsXz(grid: CandidateGrid, report: Report): boolean {
  /** Earlier sets, filed for each of their digits under its first place in the set. */
  const filed = new Array<AlmostLockedSet[] | undefined>(grid.candidates.length * grid.size)
  const drawer = (cell: number, digit: number) => (filed[cell * grid.size + digit - 1] ??= [])
  let setCount = 0
  let stopped = false
  someSet(grid, (set) => {
    const digits = digitsIn(set.digits)
    stopped = digits.some((digit) =>
      set.watchers[digit].some((watcher) =>
        drawer(watcher, digit).some((earlier) => {
          const deduction = deduce(grid, set, earlier)
          return deduction !== null && report(deduction)
        }),
      ),
    )
    for (const digit of digits) drawer(set.holders[digit][0], digit).push(set)
    return stopped || ++setCount === MAX_SETS
  })
  return stopped
}

export const ALS_XZ: TechniqueDescriptor<'als-xz'> = {
  name: 'als-xz',
  rungs: [{ rating: 7.5, find: findAlsXz }],
  practice: { sizes: { classic: [9], latin: [9], diagonal: [6, 9, 12] }, rareIfSymmetric: { latin: [9] } },
}
