import { h } from 'vue'
import type { Feature } from '../../card/features.js'
import { useGameCard, type AnyGameCard } from '../../card/useGameCard.js'

const LANES_PX = 38

const isWanted = ({ options, game }: AnyGameCard) =>
  (options.value.opponent ?? game.preferences.opponent) ||
  ((game.isOver.value || options.value.opponent === undefined) && game.setup.value?.opponent)

/** Holds the room of the lanes, so that the board does not jump when they come. */
const LanesRoom = () => isWanted(useGameCard()) && h('div', { class: 'pw-lanes' })

export const opponentStarter: Feature<AnyGameCard> = {
  name: 'opponent',
  isWanted,
  reserves: ({ opponent }) => (opponent ? LANES_PX : 0),
  places: { aboveBoard: LanesRoom },
}
