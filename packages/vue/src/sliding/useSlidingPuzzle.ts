import { parseSliding } from '@puzzle-widgets/core'
import type { MaybeRefOrGetter } from 'vue'
import { withAppDefaults } from '../frame/defaults.js'
import { headless } from '../frame/headless.js'
import { useSlidingGame, type UseSlidingPuzzleOptions } from './useSlidingGame.js'

/** A sliding puzzle for an interface of your own. */
export function useSlidingPuzzle(options: MaybeRefOrGetter<UseSlidingPuzzleOptions> = {}) {
  const { game, newGame } = useSlidingGame(withAppDefaults(options), parseSliding)
  return { ...headless(game), newGame }
}
