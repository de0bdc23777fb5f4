import { starsGame } from '@puzzle-widgets/core'
import type { StarsMove, StarsState } from '@puzzle-widgets/core/internal/stars'
import type { TourStep } from '../../kit.js'
import type { StarsDrawing } from './drawing.js'
import type { useStarsText } from './messages/text.js'

export const TOUR_PUZZLE = starsGame.parsePuzzle('ABCC/ACCC/ADDC/ADDD')

type Step = TourStep<StarsState, StarsMove, StarsDrawing>

export function tourSteps(t: ReturnType<typeof useStarsText>): Step[] {
  const step = (
    text: Parameters<typeof t>[0],
    mark: 'star' | 'cross',
    targets: number[],
    area = targets,
  ): Step => ({
    text: () => t(text),
    drawing: { area, targets, mark },
    allows: (move) =>
      move.cells.every((cell) => targets.includes(cell)) && (mark === 'star' || move.mark !== 'star'),
    isDone: ({ marks }) => targets.every((cell) => marks[cell] === mark),
  })
  return [
    step('tourFirst', 'star', [1]),
    step('tourCross', 'cross', [2, 3]),
    step('tourTouch', 'star', [7], [4, 5, 6, 7]),
    step('tourColumn', 'star', [8], [8, 9, 10, 11]),
    step('tourLast', 'star', [14]),
  ]
}
