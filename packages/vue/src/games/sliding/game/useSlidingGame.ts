import type { SlidingPuzzle, SlidingState } from '@puzzle-widgets/core'
import { slidingBasics } from '@puzzle-widgets/core/internal/sliding'
import { computed, reactive, type Ref } from 'vue'
import type { GameCallbacks } from '../../../game/events.js'
import { puzzlesFrom } from '../../../game/puzzle-source.js'
import type { Setup } from '../../../game/setup.js'
import { useGame } from '../../../game/useGame.js'
import { useWorker } from '../../../workers/useWorker.js'
import { slidingInfo } from '../info.js'
import type { SlidingGameProps, SlidingSize } from './options.js'

export type UseSlidingPuzzleOptions = SlidingGameProps & GameCallbacks<SlidingPuzzle, number>

export type SlidingGame = ReturnType<typeof useSlidingGame>

export const SLIDING_PREFERENCES = { hover: false, layers: false, markHome: true, numbers: true, picture: '' }

/** A sliding game without its interface. Its solver runs in a worker. */
export function useSlidingGame(options: Readonly<Ref<UseSlidingPuzzleOptions>>, validate?: () => void) {
  const run = useWorker(() => import('../worker/pool.js'))
  const game = useGame<
    Setup<SlidingPuzzle>,
    SlidingState,
    number,
    typeof SLIDING_PREFERENCES,
    { size?: SlidingSize }
  >(
    {
      info: slidingInfo,
      definition: {
        ...slidingBasics,
        movesToWin: async (puzzle, effort, signal) => (await run('solve', { puzzle, effort }, signal)).moves,
        playBot: (puzzle, strength, signal) => run('playBot', { puzzle, strength }, signal),
      },
      puzzles: puzzlesFrom(slidingBasics),
      preferences: SLIDING_PREFERENCES,
      identify: ({ puzzle: { cols, tiles } }) => `${cols} ${tiles}`,
      validate,
    },
    options,
  )
  return {
    ...game,
    run,
    /** A board that was refused is shown too. */
    board: computed(() => game.state.value ?? game.offered.value),
    /** `url` is a CSS `url()`, once the picture has loaded. */
    picture: reactive<{ url?: string; isPreviewing?: boolean }>({}),
  }
}
