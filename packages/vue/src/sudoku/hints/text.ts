import en from '../../locales/en/hints.js'
import enTechniques from '../../locales/en/techniques.js'
import { defineText } from '../../locales/language.js'

export const useHintText = defineText('hints', en, {
  'zh-CN': () => import('../../locales/zh-CN/hints.js'),
  'zh-TW': () => import('../../locales/zh-TW/hints.js'),
  ja: () => import('../../locales/ja/hints.js'),
})

export const useTechniqueName = defineText('techniques', enTechniques, {
  'zh-CN': () => import('../../locales/zh-CN/techniques.js'),
  'zh-TW': () => import('../../locales/zh-TW/techniques.js'),
  ja: () => import('../../locales/ja/techniques.js'),
})
