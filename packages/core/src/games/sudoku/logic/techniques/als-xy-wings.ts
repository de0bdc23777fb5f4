// Two almost locked sets are each linked to a third, by different digits. The third cannot lose both, so one of
// the two loses its link and holds all its other digits.

import { digitBit, digitsIn, lowestDigit } from '../../model/digits.js'
import type { Candidate } from '../../model/puzzle.js'
import { plainSet, smallestSets, type AlmostLockedSet } from '../candidates/almost-locked-sets.js'
import { candidatesIn, type CandidateGrid } from '../candidates/grid.js'
import type { Deduction, Report, TechniqueDescriptor } from './technique.js'

/** As many as a 9×9 position has. It bounds the work on larger boards. */
const MAX_SETS = 600

interface Arm {
  set: AlmostLockedSet
  /** The digit that links it to the pivot. */
  digit: number
}

interface Wing {
  pivot: AlmostLockedSet
  arms: Arm[]
  cellCount: number
  eliminations: Candidate[]
}

function struckBy(first: Arm, second: Arm): Candidate[] | undefined {
  let struck: Candidate[] | undefined
  const shared = first.set.digits & second.set.digits & ~digitBit(first.digit) & ~digitBit(second.digit)
  for (let rest = shared; rest; rest &= rest - 1) {
    const digit = lowestDigit(rest)
    const watchers = second.set.watchers[digit]
    for (const cell of first.set.watchers[digit])
      if (watchers.includes(cell)) (struck ??= []).push({ cell, digit })
  }
  return struck
}

function deduce(grid: CandidateGrid, { pivot, arms, eliminations }: Wing): Deduction {
  return {
    eliminations,
    sketch() {
      const cells = [...new Set(arms.flatMap(({ set }) => set.cells))]
      return {
        digits: arms.map(({ digit }) => digit),
        cells,
        secondaryCells: pivot.cells,
        candidates: candidatesIn(grid, [...new Set([...cells, ...pivot.cells])], -1),
        sets: [...arms.map(({ set }) => set), pivot].map(plainSet),
      }
    },
  }
}

function findAlsXyWings(grid: CandidateGrid, report: Report): boolean {
  const sets = smallestSets(grid, MAX_SETS)
  /** Each set is filed, for each of its digits, under that digit's first place in it. */
  const filed = new Array<AlmostLockedSet[] | undefined>(grid.candidates.length * grid.size)
  const drawer = (cell: number, digit: number) => (filed[cell * grid.size + digit - 1] ??= [])
  for (const set of sets)
    for (const digit of digitsIn(set.digits)) drawer(set.holders[digit][0], digit).push(set)

  const armsOf = ({ watchers }: AlmostLockedSet, digit: number): Arm[] =>
    watchers[digit]
      .flatMap((watcher) => drawer(watcher, digit))
      .filter(({ holders }) => holders[digit].every((cell) => watchers[digit].includes(cell)))
      .map((set) => ({ set, digit }))

  /** For each outcome, the wing with the fewest cells. */
  const wings = new Map<string, Wing>()
  for (const pivot of sets) {
    const earlier: Arm[] = []
    for (const digit of digitsIn(pivot.digits)) {
      const arms = armsOf(pivot, digit)
      for (const second of arms) {
        for (const first of earlier) {
          const eliminations = first.set !== second.set && struckBy(first, second)
          if (!eliminations) continue
          const cellCount = pivot.cells.length + first.set.cells.length + second.set.cells.length
          const outcome = String(eliminations.map(({ cell, digit }) => cell * grid.size + digit))
          if (cellCount < (wings.get(outcome)?.cellCount ?? Infinity))
            wings.set(outcome, { pivot, arms: [first, second], cellCount, eliminations })
        }
      }
      earlier.push(...arms)
    }
  }
  return [...wings.values()]
    .sort((first, second) => first.cellCount - second.cellCount)
    .some((wing) => report(deduce(grid, wing)))
}

export const ALS_XY_WING: TechniqueDescriptor<'als-xy-wing'> = {
  name: 'als-xy-wing',
  rungs: [{ rating: 7.7, find: findAlsXyWings }],
  practice: { sizes: { classic: [9] } },
}
