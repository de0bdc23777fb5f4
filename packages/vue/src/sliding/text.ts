import en from '../locales/en/sliding.js'
import { defineText } from '../locales/language.js'

export const useSlidingText = defineText('sliding', en, {
  'zh-CN': () => import('../locales/zh-CN/sliding.js'),
  'zh-TW': () => import('../locales/zh-TW/sliding.js'),
  ja: () => import('../locales/ja/sliding.js'),
})
