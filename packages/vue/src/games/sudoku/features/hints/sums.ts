// The arithmetic of the rule of 45, written out so that the player can follow it on the board.

import type { Pattern } from '@puzzle-widgets/core'

/**
 * For a step whose open cells lie all inside the units or all outside: the sum that gives their total. The digits
 * that are already in the other marked cells count as one term.
 */
export function equationOf({ sum, cells, units }: Pattern): string | undefined {
  if (!sum || units.length === 0 || sum.cageSum === null || sum.rest === null) return undefined
  const { unitSum, cageSum, innies, rest } = sum
  const inside = cells.filter((cell) => innies.includes(cell)).length
  if (inside > 0 && inside < cells.length) return undefined
  const [from, less, total] = inside > 0 ? [unitSum, cageSum, rest] : [cageSum, unitSum, -rest]
  const known = total - (from - less)
  const term = known === 0 ? '' : ` ${known > 0 ? '+' : '−'} ${Math.abs(known)}`
  return `${from} − ${less}${term} = ${total}`
}

/** The sentence for a step of the rule of 45, or nothing for any other. */
export function sumSentence(pattern: Pattern) {
  if (!pattern.sum || pattern.units.length === 0) return undefined
  if (!equationOf(pattern)) return 'innies-outies'
  const hasDigits = pattern.secondaryCells.length > 0
  if (pattern.cells.length > 1) return hasDigits ? 'inniesFilled' : 'inniesTotal'
  return hasDigits ? 'rule45Filled' : 'rule-of-45'
}
