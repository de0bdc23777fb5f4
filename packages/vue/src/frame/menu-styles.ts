import { defineStyles } from '../styles/define-styles.js'
import css from '../styles/menus.css?inline'

export const useMenuStyles = defineStyles(css)
