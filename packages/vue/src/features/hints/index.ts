import type { Feature } from '../../card/features.js'
import type { AnyGameCard } from '../../card/useGameCard.js'
import HintButton from './HintButton.vue'

/** A module of hints. Its `useHint` runs once for a card, and `next` on each press. */
type LoadHints = () => Promise<{ useHint(card: never): { next(): Promise<void> } }>

/** Hints behind the button and the key that every game has for them. */
export const hintsFrom = (load: LoadHints, places?: Feature<never>['places']): Feature<AnyGameCard> => ({
  name: 'hints',
  key: 'h',
  places: { toolbar: HintButton, ...(places as Feature<AnyGameCard>['places']) },
  activate: ({ download, stateOf }) => download(load, ({ useHint }) => stateOf(useHint).next()),
})

/** For a game with no hints of its own, a hint makes the next of the winning moves. */
export const hintsFeature: Feature<AnyGameCard> = {
  ...hintsFrom(() => import('./next-move.js')),
  isOffered: ({ game }) => game.definition.movesToWin,
}
