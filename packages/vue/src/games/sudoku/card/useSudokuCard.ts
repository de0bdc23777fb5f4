import type { SudokuState } from '@puzzle-widgets/core'
import type { Ref, ShallowRef } from 'vue'
import { useGameCard, type AnyGameCard } from '../../../card/useGameCard.js'
import type { Drawing } from '../board/view.js'
import type { SudokuWidgetProps } from '../game/options.js'
import type { SudokuGame } from '../game/useSudokuGame.js'

export type SudokuCard = {
  game: SudokuGame
  options: Readonly<Ref<SudokuWidgetProps>>
  drawing: ShallowRef<Drawing | undefined>
  standIn: Readonly<Ref<{ state: SudokuState } | undefined>>
} & AnyGameCard

export const useSudokuCard = () => useGameCard() as SudokuCard
