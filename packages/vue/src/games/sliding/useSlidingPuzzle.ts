import type { MaybeRefOrGetter } from 'vue'
import { withGameDefaults } from '../../game/defaults.js'
import { headless, linkToParts } from '../../game/headless.js'
import { useSlidingGame, type SlidingGame, type UseSlidingPuzzleOptions } from './game/useSlidingGame.js'
import { slidingInfo } from './info.js'
import OwnTiles from './OwnTiles.vue'

export type LinkedSliding = SlidingGame & { Tiles: typeof OwnTiles }

/** A sliding puzzle for an interface of your own. */
export function useSlidingPuzzle(options: MaybeRefOrGetter<UseSlidingPuzzleOptions> = {}) {
  const game = useSlidingGame(withGameDefaults(options, slidingInfo))
  // The game brings its input along, so that a board which is only looked at downloads none.
  linkToParts<LinkedSliding>({ ...game, Tiles: OwnTiles })
  return { ...headless(game), newGame: game.newGame }
}
