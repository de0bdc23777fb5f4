import type { SlidingPuzzle } from '@puzzle-widgets/core'
import { rowsBelowGap } from '@puzzle-widgets/core/internal'
import en from '../locales/en/sliding.js'
import { defineText, type Translate } from '../locales/language.js'

export const useSlidingText = defineText('sliding', en, {
  'zh-CN': () => import('../locales/zh-CN/sliding.js'),
  'zh-TW': () => import('../locales/zh-TW/sliding.js'),
  ja: () => import('../locales/ja/sliding.js'),
})

/** Why a board of this shape can or cannot be solved. */
export const ruleText = (t: Translate<'sliding'>, board: SlidingPuzzle): string =>
  t(board.cols % 2 ? 'ruleOdd' : 'ruleEven', { rows: rowsBelowGap(board) })
