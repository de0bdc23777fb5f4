import { rectanglesGame } from '@puzzle-widgets/core'
import {
  isSameBox,
  type Box,
  type RectanglesMove,
  type RectanglesState,
} from '@puzzle-widgets/core/internal/rectangles'
import type { TourStep } from '../../kit.js'
import type { RectanglesDrawing } from './drawing.js'
import type { useRectanglesText } from './messages/text.js'

export const TOUR_PUZZLE = rectanglesGame.parsePuzzle('4 . . 4/. . ?t ./. 6w . ./. . . .')

type Step = TourStep<RectanglesState, RectanglesMove, RectanglesDrawing>

export function tourSteps(t: ReturnType<typeof useRectanglesText>): Step[] {
  const step = (text: Parameters<typeof t>[0], clue: number, box: Box, isDrawn = true): Step => ({
    text: () => t(text),
    drawing: { targets: [clue], box: isDrawn ? box : undefined },
    allows: (move) => move.type === 'draw' && isSameBox(move.box, box),
    isDone: ({ boxes }) => boxes.some((other) => isSameBox(other, box)),
  })
  return [
    step('tourArea', 0, [0, 0, 2, 2]),
    step('tourShape', 9, [2, 0, 2, 3]),
    step('tourHidden', 6, [0, 2, 2, 1]),
    step('tourLast', 3, [0, 3, 4, 1], false),
  ]
}
