import { slidingGame, solveSliding, type SlidingEffort, type SlidingPuzzle } from '@puzzle-widgets/core'
import type { BotStrength } from '@puzzle-widgets/core/internal'

export const tasks = {
  playBot: ({ puzzle, strength }: { puzzle: SlidingPuzzle; strength: BotStrength }) =>
    slidingGame.playBot(puzzle, strength),
  solve: ({ puzzle, effort }: { puzzle: SlidingPuzzle; effort: SlidingEffort }) =>
    solveSliding(puzzle, { effort }),
}
