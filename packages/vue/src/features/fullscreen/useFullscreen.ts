import { computed } from 'vue'
import type { AnyGameCard } from '../../card/useGameCard.js'
import { useScreenFilling } from './useScreenFilling.js'

const HEADER_ROOM_PX = 370

/** The button is in the header, or in the menu where the header has no room. */
export function useFullscreen(card: AnyGameCard) {
  const screen = useScreenFilling(card, card.game.report)
  const isInHeader = computed(() => screen.isActive.value || card.layout.width.value >= HEADER_ROOM_PX)
  return { ...screen, isInHeader }
}
