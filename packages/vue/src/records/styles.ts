import { defineStyles } from '../styles/define-styles.js'
import css from '../styles/records.css?inline'

export const useRecordStyles = defineStyles(css)
