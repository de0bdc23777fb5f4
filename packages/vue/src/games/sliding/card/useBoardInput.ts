import type { SlidingState } from '@puzzle-widgets/core'
import type { Play } from '../../../card/view.js'
import type { SlidingWidgetProps } from '../game/options.js'
import type { SLIDING_PREFERENCES, SlidingGame } from '../game/useSlidingGame.js'
import { useTileInput } from '../input/useTileInput.js'

export type SlidingInput = ReturnType<typeof useBoardInput>

/** The tiles' input in a card or a race. */
export function useBoardInput(
  play: Play<SlidingState, number, SlidingWidgetProps, typeof SLIDING_PREFERENCES>,
) {
  const game = play.game as SlidingGame | undefined
  const tiles = useTileInput(
    {
      ...play,
      board: () => play.state() ?? game?.offered.value,
      shuffle: game && (() => game.newGame()),
      mayShuffle: () => play.isOn('new'),
      arrowsSlide: () => play.props().arrowKeys !== 'focus',
      movesOnHover: () => play.preferences.hover,
    },
    play,
  )
  return { ...tiles, onResultKey: tiles.onShuffleKey, play, picture: game?.picture ?? {} }
}
