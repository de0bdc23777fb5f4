import { solveSliding, type SlidingEffort, type SlidingPuzzle } from '@puzzle-widgets/core'

export const tasks = {
  solve: ({ puzzle, effort }: { puzzle: SlidingPuzzle; effort: SlidingEffort }) =>
    solveSliding(puzzle, { effort }),
}
