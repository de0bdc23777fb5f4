import en from '../locales/en/opponent.js'
import { defineText } from '../locales/language.js'

export const useOpponentText = defineText('opponent', en, {
  'zh-CN': () => import('../locales/zh-CN/opponent.js'),
  'zh-TW': () => import('../locales/zh-TW/opponent.js'),
  ja: () => import('../locales/ja/opponent.js'),
})
