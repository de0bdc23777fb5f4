import { isSolvable, slidingRules, type SlidingPuzzle } from '@puzzle-widgets/core'
import { WandSparkles } from 'lucide'
import { watch } from 'vue'
import { lazy, type Feature } from '../../../card/features.js'
import { hintsFrom } from '../../../features/hints/index.js'
import { revealItem, showSolution } from '../../../features/reveal/index.js'
import { sharingBy } from '../../../features/share/index.js'
import { useJob } from '../../../workers/useJob.js'
import type { SlidingCard } from '../card/useSlidingCard.js'
import { useSlidingText } from '../messages/board.js'
import MoveCounter from './moves/MoveCounter.vue'

export const loadParts = () => import('./parts.js')

/** Counts moves and runs, and compares them with the shortest solution. */
const moves: Feature<SlidingCard> = {
  places: {
    counter: MoveCounter,
    figures: lazy(loadParts, 'MoveFigures'),
    resultActions: lazy(loadParts, 'ShortestButton'),
  },
  restingMessage: ({ game, language }) =>
    game.status.value === 'ready' ? { text: () => useSlidingText(language)('intro') } : undefined,
}

/** Plays the solution from the present board, and counts its moves from 0. */
const reveal: Feature<SlidingCard> = {
  name: 'reveal',
  menuItem: { ...revealItem, icon: WandSparkles, label: (language) => useSlidingText(language)('solve') },
  activate: (card) =>
    card.discardFor(
      () => showSolution(card, slidingRules.start(card.game.state.value as SlidingPuzzle)),
      'reveal',
    ),
}

/** A picture on the tiles, and the whole of it on request. A host's `image` needs this, so it has no switch. */
const image: Feature<SlidingCard> = {
  setup({ game, options, download, stateOf }) {
    const job = useJob()
    // A server has no game, and so loads nothing.
    const isWanted = () => !!game.id.value && !!(options.value.image || game.preferences.picture)
    watch(isWanted, (wanted) => wanted && download(loadParts, ({ usePicture }) => stateOf(usePicture), job))
  },
  places: { toolbar: lazy(loadParts, 'PreviewButton', ({ game }) => game.picture.url) },
}

/** A picture from the player's own files. */
const picture: Feature<SlidingCard> = {
  name: 'picture',
  places: { puzzleMenu: lazy(loadParts, 'PictureMenuItems') },
}

/** A board that the player types, with moves to watch if they like. */
const custom: Feature<SlidingCard> = {
  name: 'custom',
  startsGames: true,
  places: { playMenu: lazy(loadParts, 'CustomMenuItem'), levelPanel: lazy(loadParts, 'CustomMenuItem') },
  activate: ({ panels }) => panels.openFeature(() => import('./custom/CustomPanel.vue')),
}

const isUnsolvable = ({ game: { state, offered } }: SlidingCard) =>
  !state.value && offered.value && !isSolvable(offered.value)

/** Offers to swap two tiles of a host's board that cannot be solved. */
const swap: Feature<SlidingCard> = {
  startsGames: true,
  places: { remedy: lazy(loadParts, 'SwapRemedy', isUnsolvable) },
}

export const features: Feature<SlidingCard>[] = [
  moves,
  reveal,
  image,
  hintsFrom(() => import('./hints/tile-hint.js')),
  custom,
  swap,
  picture,
  sharingBy(() => import('./share/CopyPanel.vue')),
]
