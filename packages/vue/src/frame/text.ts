import type { PuzzleError, PuzzleErrorCode } from '@puzzle-widgets/core'
import type { RaceErrorCode } from '@puzzle-widgets/core/internal'
import enErrors from '../locales/en/errors.js'
import en from '../locales/en/frame.js'
import { defineText, type Language } from '../locales/language.js'

export const useFrameText = defineText('frame', en, {
  'zh-CN': () => import('../locales/zh-CN/frame.js'),
  'zh-TW': () => import('../locales/zh-TW/frame.js'),
  ja: () => import('../locales/ja/frame.js'),
})

const useErrorTable = defineText('errors', enErrors, {
  'zh-CN': () => import('../locales/zh-CN/errors.js'),
  'zh-TW': () => import('../locales/zh-TW/errors.js'),
  ja: () => import('../locales/ja/errors.js'),
})

const TILE_FAULTS = ['missing', 'repeated', 'outOfRange'] as const

/** Words an error from its code and details. */
export function useErrorText(language?: Language): (error: PuzzleError) => string {
  const t = useErrorTable(language)
  return ({ code, details }) => {
    if (code === 'wrong-cell-count' && details.line) return t('unevenLine', { ...details })
    if (code === 'invalid-puzzle' && details.limit) return t('digitTooLarge', { ...details })
    if (code === 'invalid-backup' && details.limit) return t('newerBackup')
    const faults = TILE_FAULTS.filter((fault) => details[fault]?.length).map((fault) =>
      t(fault, { tiles: details[fault]?.join(', ') }),
    )
    // Races word their own errors, which keeps those messages out of the main entry.
    return [t(code as Exclude<PuzzleErrorCode, RaceErrorCode>, { ...details }), ...faults].join(' ')
  }
}

/** Milliseconds as `mm:ss`. The minutes run past 59. */
export function formatTime(elapsed: number): string {
  const seconds = Math.floor(elapsed / 1000)
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':')
}
