import { oneOf } from '@puzzle-widgets/core/internal'
import { slidingBasics } from '@puzzle-widgets/core/internal/sliding'
import { Shuffle } from 'lucide'
import { lazy } from '../../card/features.js'
import type { GameView } from '../../card/view.js'
import TileBoard from './card/TileBoard.vue'
import { useBoardInput } from './card/useBoardInput.js'
import { features, loadParts } from './features/index.js'
import type { SlidingWidgetProps } from './game/options.js'
import { SLIDING_PREFERENCES, useSlidingGame } from './game/useSlidingGame.js'
import { useSlidingText } from './messages/board.js'

/** A rule of thumb for a casual player: each tile takes this long for every cell of the board's side. */
const SECONDS_PER_STEP = 2.7

const view: GameView = {
  game: slidingBasics,
  useGame: useSlidingGame,
  useInput: useBoardInput,
  Board: TileBoard,
  isStretchy: true,
  Switches: lazy(loadParts, 'TileSwitches'),
  preferences: SLIDING_PREFERENCES,
  Help: () => import('./features/help/SlidingHelp.vue'),
  hasGuidedGame: true,
  features,
  newGameButton: { icon: Shuffle, label: (language) => useSlidingText(language)('shuffle') },
  usualMinutes: ({ size }) => (Number(size) ** 3 * SECONDS_PER_STEP) / 60 || undefined,
  checkProps({ arrowKeys = 'slide', imageFit = 'cover' }: SlidingWidgetProps) {
    oneOf('arrow-keys', arrowKeys, ['slide', 'focus'])
    oneOf('image-fit', imageFit, ['cover', 'contain'])
  },
}

export default view
