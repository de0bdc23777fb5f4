import en from '../locales/en/panels.js'
import { defineText } from '../locales/language.js'

export const usePanelText = defineText('frame.panels', en, {
  'zh-CN': () => import('../locales/zh-CN/panels.js'),
  'zh-TW': () => import('../locales/zh-TW/panels.js'),
  ja: () => import('../locales/ja/panels.js'),
})
