// Checks by brute force that a step follows from a sum.

import type { Step } from '../logic/step.js'
import type { Candidate } from '../model/puzzle.js'
import { same, type Reading } from './patterns.oracle.js'

/** The empty cells' candidates, each counted with its sign, come to `total`. Any total will do if it is null. */
export interface Equation {
  terms: { options: Candidate[]; sign: number }[]
  total: number | null
}

function canAddUp(reading: Reading, { terms, total }: Equation, chosen: Candidate[]): boolean {
  if (terms.length === 0) return !total
  const bound = (pick: (...values: number[]) => number) =>
    terms.reduce((sum, { options, sign }) => sum + pick(...options.map(({ digit }) => sign * digit)), 0)
  if (total !== null && (total < bound(Math.min) || total > bound(Math.max))) return false
  const [{ options, sign }, ...rest] = terms
  return options.some(
    (option) =>
      !chosen.some((other) => reading.clash(option, other)) &&
      canAddUp(reading, { terms: rest, total: total === null ? null : total - sign * option.digit }, [
        ...chosen,
        option,
      ]),
  )
}

/** The equation can be met, but not without the placed digit, and not with any struck candidate. */
export function followsFromSum(
  reading: Reading,
  { placements, eliminations }: Step,
  equation: Equation,
): boolean {
  const without = (placed: Candidate): Equation => ({
    ...equation,
    terms: equation.terms.map((term) => ({
      ...term,
      options: term.options.filter((option) => !same(option, placed)),
    })),
  })
  return (
    canAddUp(reading, equation, []) &&
    placements.every((placed) => !canAddUp(reading, without(placed), [])) &&
    eliminations.every((struck) => !canAddUp(reading, equation, [struck]))
  )
}

export const haveSameCells = (first: readonly number[], second: readonly number[]): boolean =>
  String([...first].sort()) === String([...second].sort())

export const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0)
