import { slidingRules, type SlidingState } from '@puzzle-widgets/core'
import { adoptStyles } from '../../../../browser/styles.js'
import { useNextMoveHint } from '../../../../features/hints/next-move.js'
import type { SlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingText } from '../../messages/board.js'
import { useSlidingPanelsText } from '../../messages/panels.js'
import css from './hint.css?inline'

/** Marks the tile to move, and says which way. */
export function useHint(card: SlidingCard) {
  const t = useSlidingText(card.language)
  const panelText = useSlidingPanelsText(card.language)
  if (card.focus.root.value) adoptStyles(css, card.focus.root.value)

  return useNextMoveHint(card, (tile: number, state: SlidingState) => {
    const { direction = 'U' } = slidingRules.apply(state, tile)
    return [{ drawing: tile, text: () => panelText('hint', { tile, direction: t(direction) }) }]
  })
}
