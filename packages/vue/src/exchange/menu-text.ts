import en from '../locales/en/exchange-menu.js'
import { defineText } from '../locales/language.js'

export const useExchangeMenuText = defineText('exchange.menu', en, {
  'zh-CN': () => import('../locales/zh-CN/exchange-menu.js'),
  'zh-TW': () => import('../locales/zh-TW/exchange-menu.js'),
  ja: () => import('../locales/ja/exchange-menu.js'),
})
