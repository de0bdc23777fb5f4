import { ChartLine } from 'lucide'
import { lazy, type Feature } from '../../card/features.js'
import type { AnyGameCard } from '../../card/useGameCard.js'
import { useFrameText } from '../../messages/card.js'
import { keepsNothing } from '../../storage/options.js'

/** The result panel is on show for a moment after its game has left the board. */
const isRecorded = ({ game }: AnyGameCard) => game.setup.value && !game.isPractice.value

/** Best times and statistics. Results are stored by the game itself, whether or not they are shown. */
export const recordsFeature: Feature<AnyGameCard> = {
  name: 'records',
  places: { win: lazy(() => import('./WinDetails.vue'), 'default', isRecorded) },
  menuItem: {
    place: 'dailyMenu',
    icon: ChartLine,
    label: (language) => useFrameText(language)('records'),
    isShown: ({ options }) => !keepsNothing(options.value.store),
  },
  activate: ({ panels }) => panels.openFeature(() => import('./RecordsPanel.vue')),
}
