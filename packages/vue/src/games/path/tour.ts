import { pathGame } from '@puzzle-widgets/core'
import type { PathMove, PathState } from '@puzzle-widgets/core/internal/path'
import type { TourStep } from '../../kit.js'
import type { PathDrawing } from './drawing.js'
import type { usePathText } from './messages/text.js'

export const TOUR_PUZZLE = pathGame.parsePuzzle('1..2/..../.3../4.../walls: r3c1-r4c1 r3c2-r4c2')

const SOLUTION = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12]

export function tourSteps(t: ReturnType<typeof usePathText>): TourStep<PathState, PathMove, PathDrawing>[] {
  return (['tourFirst', 'tourFill', 'tourWall'] as const).map((text, index) => {
    const [first, last] = TOUR_PUZZLE.waypoints.slice(index).map((cell) => SOLUTION.indexOf(cell))
    return {
      text: () => t(text),
      drawing: { area: [SOLUTION[last]], way: SOLUTION.slice(first, last + 1) },
      allows(move, state) {
        const { line } = pathGame.rules.apply(state, move)
        return line.length > first && line.every((cell, step) => cell === SOLUTION[step])
      },
      isDone: ({ line }) => line.length > last,
    }
  })
}
