import type { SlidingPuzzle } from '@puzzle-widgets/core'
import { rowsBelowGap } from '@puzzle-widgets/core/internal'
import en from '../locales/en/sliding-panels.js'
import { defineText, type Translate } from '../locales/language.js'

export const useSlidingPanelText = defineText('sliding.panels', en, {
  'zh-CN': () => import('../locales/zh-CN/sliding-panels.js'),
  'zh-TW': () => import('../locales/zh-TW/sliding-panels.js'),
  ja: () => import('../locales/ja/sliding-panels.js'),
})

/** Why a board of this shape can or cannot be solved. */
export const ruleText = (t: Translate<'sliding.panels'>, board: SlidingPuzzle): string =>
  t(board.cols % 2 ? 'ruleOdd' : 'ruleEven', { rows: rowsBelowGap(board) })
