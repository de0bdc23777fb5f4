import { defineStyles } from '../styles/define-styles.js'
import css from '../styles/race.css?inline'

export const useRaceStyles = defineStyles(css)
