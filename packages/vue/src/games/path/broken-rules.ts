import { endOf, outOfTurn, type PathState } from '@puzzle-widgets/core/internal/path'
import type { BrokenRule } from '../../kit.js'
import type { usePathText } from './messages/text.js'

/** A number that the line meets too soon, or its end while cells are left. */
export function brokenRulesIn(state: PathState, t: ReturnType<typeof usePathText>): BrokenRule[] {
  const { puzzle, line } = state
  const { size, waypoints } = puzzle
  const skip = outOfTurn(state)
  if (skip) {
    const cell = line[skip.index]
    return [
      { cells: [cell], text: () => t('orderBroken', { due: skip.due, number: waypoints.indexOf(cell) + 1 }) },
    ]
  }
  const isEarly = endOf(state) === waypoints.at(-1) && line.length < size * size
  return isEarly ? [{ cells: [endOf(state)], text: () => t('endBroken', { number: waypoints.length }) }] : []
}
