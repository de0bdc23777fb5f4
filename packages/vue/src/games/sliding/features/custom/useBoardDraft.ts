import { ref, watch } from 'vue'
import type { SlidingCard } from '../../card/useSlidingCard.js'

/** What the player has typed. It is the card's, so it outlasts the panel until it is played. */
export function useBoardDraft({ options }: SlidingCard) {
  const boardText = ref('')
  const movesText = ref('')
  const discard = () => void (boardText.value = movesText.value = '')

  watch(() => options.value.userId, discard)
  return { boardText, movesText, discard }
}
