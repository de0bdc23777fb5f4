import { h } from 'vue'
import type { Feature } from '../../card/features.js'
import { LazyComponent } from '../../card/LazyComponent.js'
import { useGameCard, type AnyGameCard } from '../../card/useGameCard.js'
import RecordsMenuItem from './RecordsMenuItem.vue'

const loadWinDetails = () => import('./WinDetails.vue')

function WinPlace() {
  const { game } = useGameCard()
  // The result panel is on show for a moment after its game has left the board.
  return game.setup.value && !game.isPractice.value && h(LazyComponent, { load: loadWinDetails })
}

/** Best times and statistics. Results are stored by the game itself, whether or not they are shown. */
export const recordsFeature: Feature<AnyGameCard> = {
  name: 'records',
  places: { playMenu: RecordsMenuItem, win: WinPlace },
}
