import type { Conflict, UnitId } from '@puzzle-widgets/core'
import { digitSymbol } from '@puzzle-widgets/core/internal/sudoku'
import type { Language } from '../../../i18n/language.js'
import type { useSudokuText } from '../messages/board.js'
import { canShow, variants } from './load-variants.js'
import type { FilledPuzzle } from './view.js'

type Text = ReturnType<typeof useSudokuText>

export const unitText = (t: Text, { unit, index }: UnitId): string =>
  t(unit === 'diagonal' ? 'onDiagonal' : unit, { number: index + 1 })

/** It is empty until the board can show the puzzle, so that a region is never called a box. */
export function conflictText(t: Text, conflict: Conflict, board: FilledPuzzle, language: Language): string {
  if (board.puzzle && !canShow(board.puzzle)) return ''
  return (
    variants.value?.conflictText(board, conflict, language) ??
    t('conflict', { digit: digitSymbol(conflict.digit), unit: unitText(t, conflict as UnitId) })
  )
}

export const estimateText = (t: Text, seconds: number): string =>
  t('estimate', { count: Math.max(1, Math.round(seconds / 60)) })
