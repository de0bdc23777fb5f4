import { CalendarDays } from 'lucide'
import type { Feature } from '../../card/features.js'
import type { AnyGameCard } from '../../card/useGameCard.js'
import { useFrameText } from '../../messages/card.js'
import DailyOffer from './DailyOffer.vue'

/** The puzzle of the day. The game itself knows which puzzle that is, since headless games have it too. */
export const dailyFeature: Feature<AnyGameCard> = {
  name: 'daily',
  places: { messageLine: DailyOffer },
  menuItem: { place: 'playMenu', icon: CalendarDays, label: (language) => useFrameText(language)('daily') },
  activate({ game, panels, discardFor }) {
    // A shown solution has no result to open. The next try comes with a word on how this one went.
    if (!game.holdsDaily() || game.status.value === 'revealed') discardFor(game.playDaily)
    else if (game.isOver.value) panels.open('result')
    else panels.close()
  },
}
