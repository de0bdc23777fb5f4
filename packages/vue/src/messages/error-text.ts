import type { PuzzleError, PuzzleErrorCode } from '@puzzle-widgets/core'
import type { HttpErrorCode, RaceErrorCode } from '@puzzle-widgets/core/internal/race'
import { useFrameText } from './card.js'
import { useErrorsText } from './panels.js'
import { inOrder } from '../i18n/in-order.js'
import { useLanguage, type Language } from '../i18n/language.js'

const TILE_FAULTS = ['missing', 'repeated', 'outOfRange'] as const

/** Words an error from its code and details. */
export function useErrorText(language: Language = useLanguage()): (error: PuzzleError) => string {
  const t = useErrorsText(language)
  const frameText = useFrameText(language)
  return ({ code, details, message }) => {
    if (code === 'load-failed') return frameText('loadFailed')
    if (code === 'wrong-cell-count' && details.row) return t('unevenRow', { ...details })
    if (code === 'wrong-cell-count' && details.line) return t('unevenLine', { ...details })
    if (code === 'invalid-puzzle' && details.limit) return t('digitTooLarge', { ...details })
    if (code === 'input-too-large' && details.option === 'size') return t('boardTooLarge', { ...details })
    // Only core's own sentence says which cells of a cage or a region are at fault, or why a text is refused.
    if (code === 'invalid-puzzle' && (details.option ?? details.reason))
      return `${t(code)} ${inOrder(message, language.locale.value)}`
    if (code === 'unsolvable' && details.inversions === undefined) return t('no-solution')
    if (code === 'invalid-backup' && details.limit) return t('newerBackup')
    if (code === 'unreadable-entry' && details.index !== undefined) return t('lostMoves')
    const faults = TILE_FAULTS.filter((fault) => details[fault]?.length).map((fault) =>
      t(fault, { tiles: details[fault]?.join(', ') }),
    )
    // Races word their own errors, which keeps those messages out of the main entry.
    return [
      t(code as Exclude<PuzzleErrorCode, RaceErrorCode | HttpErrorCode | 'load-failed' | 'invalid-result'>, {
        ...details,
      }),
      ...faults,
    ].join(' ')
  }
}
