import { CircleHelp } from 'lucide'
import type { Feature } from '../../card/features.js'
import type { AnyGameCard } from '../../card/useGameCard.js'
import { useFrameText } from '../../messages/card.js'
import TourOffer from './TourOffer.vue'
import { useFirstVisit } from './useFirstVisit.js'

/** "How to play", and the guided game that a first visit offers. Each game brings its own panel. */
export const helpFeature: Feature<AnyGameCard> = {
  name: 'help',
  key: '?',
  isOffered: ({ view }) => view.Help,
  setup: useFirstVisit,
  places: { messageLine: TourOffer },
  menuItem: { place: 'cardMenu', icon: CircleHelp, label: (language) => useFrameText(language)('help') },
  activate({ view, panels, stateOf }, how) {
    stateOf(useFirstVisit).value = false
    if (view.Help) panels.openFeature(view.Help, { guided: how === 'guided' })
  },
}
