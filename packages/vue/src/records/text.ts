import type { Difficulty, SudokuVariant } from '@puzzle-widgets/core'
import type { Category } from '@puzzle-widgets/core/internal'
import { formatTime } from '../frame/text.js'
import en from '../locales/en/records.js'
import { defineText } from '../locales/language.js'
import { useSlidingText } from '../sliding/text.js'
import { useSudokuText } from '../sudoku/text.js'

export const useRecordsText = defineText('records', en, {
  'zh-CN': () => import('../locales/zh-CN/records.js'),
  'zh-TW': () => import('../locales/zh-TW/records.js'),
  ja: () => import('../locales/ja/records.js'),
})

export function useCategoryName(): (category: Category) => string {
  const sudokuText = useSudokuText()
  const slidingText = useSlidingText()
  return ({ game, rows, cols, variant = 'classic', difficulty }) => {
    const name = game === 'sliding' ? slidingText('name') : sudokuText('name')
    const rules = variant !== 'classic' && sudokuText(variant as SudokuVariant)
    const level = difficulty && sudokuText(difficulty as Difficulty | 'custom')
    return [`${name} ${rows}×${cols}`, rules, level].filter(Boolean).join(' · ')
  }
}

/** Tenths matter in a game of seconds. */
export function formatRecord(elapsed: number | undefined): string {
  if (elapsed === undefined) return '–'
  return formatTime(elapsed) + (elapsed < 60_000 ? `.${Math.floor(elapsed / 100) % 10}` : '')
}
