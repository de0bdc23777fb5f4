import { balanceGame } from '@puzzle-widgets/core'
import type { BalanceMove, BalanceState } from '@puzzle-widgets/core/internal/balance'
import type { TourStep } from '../../kit.js'
import type { useBalanceText } from './messages/text.js'

export const TOUR_PUZZLE = balanceGame.parsePuzzle('22.1/1.21/.1../1..2/same: r3c2-r3c3/differ: r2c4-r3c4')

const SOLUTION = [2, 2, 1, 1, 1, 2, 2, 1, 2, 1, 1, 2, 1, 1, 2, 2]

export function tourSteps(t: ReturnType<typeof useBalanceText>): TourStep<BalanceState, BalanceMove>[] {
  const step = (text: Parameters<typeof t>[0], targets: number[], beside: number[]) => ({
    text: () => t(text),
    drawing: { area: targets, beside },
    allows: ({ cell }: BalanceMove) => targets.includes(cell),
    isDone: ({ values }: BalanceState) => targets.every((cell) => values[cell] === SOLUTION[cell]),
  })
  return [
    step('tourThree', [2], [0, 1]),
    step('tourHalf', [5], [4, 6, 7]),
    step('tourSame', [10], [9]),
    step('tourDiffer', [11], [7]),
    step('tourRest', [8, 13, 14], []),
  ]
}
