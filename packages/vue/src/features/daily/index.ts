import { CalendarDays, CalendarSearch } from 'lucide'
import type { Feature } from '../../card/features.js'
import type { AnyGameCard } from '../../card/useGameCard.js'
import { allowsArchive } from '../../game/address.js'
import { useFrameText } from '../../messages/card.js'
import DailyOffer from './DailyOffer.vue'

/** The way to the puzzle of the day. The game itself knows which that is, since headless games have it too. */
export const dailyFeature: Feature<AnyGameCard> = {
  name: 'daily',
  startsGames: true,
  menuItem: { place: 'dailyMenu', icon: CalendarDays, label: (language) => useFrameText(language)('daily') },
  activate: ({ openDay }) => openDay(),
}

/** These have no switch, since the host's `daily` prop works without that feature. */
export const dailyOffers: Feature<AnyGameCard>[] = [
  { places: { messageLine: DailyOffer } },
  {
    isOffered: ({ options }) => allowsArchive(options.value),
    menuItem: {
      place: 'dailyMenu',
      action: 'archive',
      icon: CalendarSearch,
      label: (language) => useFrameText(language)('archive'),
      isShown: ({ game }) => game.days.shown.value,
    },
    activate: ({ panels }) => panels.openFeature(() => import('./ArchivePanel.vue')),
  },
]
