import { Maximize } from 'lucide'
import type { Feature } from '../../card/features.js'
import type { AnyGameCard } from '../../card/useGameCard.js'
import { useFrameText } from '../../messages/card.js'
import FullscreenButton from './FullscreenButton.vue'
import { useFullscreen } from './useFullscreen.js'

/** A large board. */
export const fullscreenFeature: Feature<AnyGameCard> = {
  name: 'fullscreen',
  places: { header: FullscreenButton },
  menuItem: {
    place: 'cardMenu',
    icon: Maximize,
    label: (language) => useFrameText(language)('fullscreen'),
    isShown: (card) => !card.stateOf(useFullscreen).isInHeader.value,
  },
  activate(card) {
    card.close()
    card.stateOf(useFullscreen).toggle()
  },
}
