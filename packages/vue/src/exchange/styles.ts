import { defineStyles } from '../styles/define-styles.js'
import css from '../styles/exchange.css?inline'

export const useExchangeStyles = defineStyles(css)
