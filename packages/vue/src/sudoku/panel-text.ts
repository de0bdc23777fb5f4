import en from '../locales/en/sudoku-panels.js'
import { defineText } from '../locales/language.js'

export const useSudokuPanelText = defineText('sudoku.panels', en, {
  'zh-CN': () => import('../locales/zh-CN/sudoku-panels.js'),
  'zh-TW': () => import('../locales/zh-TW/sudoku-panels.js'),
  ja: () => import('../locales/ja/sudoku-panels.js'),
})
