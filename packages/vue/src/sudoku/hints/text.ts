import en from '../../locales/en/hints.js'
import enTechniques from '../../locales/en/techniques.js'
import { defineText } from '../../locales/language.js'
import zh from '../../locales/zh-CN/hints.js'
import zhTechniques from '../../locales/zh-CN/techniques.js'

export const useHintText = defineText('hints', { en, 'zh-CN': zh })

export const useTechniqueName = defineText('techniques', { en: enTechniques, 'zh-CN': zhTechniques })
