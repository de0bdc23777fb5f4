import { Share2 } from 'lucide'
import type { Feature } from '../../card/features.js'
import type { AnyGameCard } from '../../card/useGameCard.js'
import { useShareMenuText } from '../../messages/card.js'

/** Sharing through a panel, which needs no props. */
export const sharingBy = (
  loadPanel: () => Promise<{ default: new () => { $props: object } }>,
): Feature<AnyGameCard> => ({
  name: 'share',
  menuItem: {
    place: 'puzzleMenu',
    icon: Share2,
    label: (language) => useShareMenuText(language)('share'),
    isOff: ({ game }) => !game.setup.value,
  },
  activate: ({ game, panels }) => game.setup.value && panels.openFeature(loadPanel),
})

/** Copies the puzzle's text, or a link to it. */
export const shareFeature: Feature<AnyGameCard> = {
  ...sharingBy(() => import('./SharePanel.vue')),
  isOffered: ({ game }) => game.definition.format,
}
