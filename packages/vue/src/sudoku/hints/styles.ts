import { defineStyles } from '../../styles/define-styles.js'
import css from '../../styles/hints.css?inline'

export const useHintStyles = defineStyles(css)
