import { defineStyles } from '../styles/define-styles.js'
import css from '../styles/panels.css?inline'

export const usePanelStyles = defineStyles(css)
