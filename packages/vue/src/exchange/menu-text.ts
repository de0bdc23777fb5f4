import en from '../locales/en/exchange-menu.js'
import { defineText } from '../locales/language.js'
import zh from '../locales/zh-CN/exchange-menu.js'

export const useExchangeMenuText = defineText('exchangeMenu', { en, 'zh-CN': zh })
