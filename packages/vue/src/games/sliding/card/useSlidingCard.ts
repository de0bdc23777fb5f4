import type { SlidingState } from '@puzzle-widgets/core'
import type { Ref } from 'vue'
import { useGameCard, type AnyGameCard } from '../../../card/useGameCard.js'
import type { SlidingWidgetProps } from '../game/options.js'
import type { SlidingGame } from '../game/useSlidingGame.js'

export type SlidingCard = {
  game: SlidingGame
  options: Readonly<Ref<SlidingWidgetProps>>
  standIn: Readonly<Ref<{ state: SlidingState } | undefined>>
} & AnyGameCard

export const useSlidingCard = () => useGameCard() as SlidingCard
