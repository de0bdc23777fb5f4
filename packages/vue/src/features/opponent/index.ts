import { Bot } from 'lucide'
import type { Feature } from '../../card/features.js'
import type { AnyGameCard } from '../../card/useGameCard.js'
import { LANES_PX } from '../../card/useLayout.js'
import { useFrameText } from '../../messages/card.js'
import OpponentSlot from './OpponentSlot.vue'
import OpponentVerdict from './OpponentVerdict.vue'

/** A bot that plays the same puzzle on the player's clock. */
export const opponentFeature: Feature<AnyGameCard> = {
  name: 'opponent',
  isOffered: ({ game }) => game.definition.playBot ?? game.definition.movesToWin,
  reserves: ({ opponent }) => (opponent ? LANES_PX : 0),
  places: { aboveBoard: OpponentSlot, result: OpponentVerdict },
  menuItem: {
    place: 'playMenu',
    icon: Bot,
    label: (language) => useFrameText(language)('opponent'),
    isShown: ({ options }) => options.value.opponent === undefined,
  },
  activate: ({ panels }) => panels.openFeature(() => import('./OpponentPanel.vue')),
}
