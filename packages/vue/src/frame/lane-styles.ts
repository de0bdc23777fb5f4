import { defineStyles } from '../styles/define-styles.js'
import css from '../styles/lanes.css?inline'

export const useLaneStyles = defineStyles(css)
