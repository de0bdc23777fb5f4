import type { PresetVariables } from './variables.js'

interface NaiveThemeVars {
  primaryColor: string
  cardColor: string
  textColor1: string
  textColor2: string
  textColor3: string
  borderColor: string
  dividerColor: string
  borderRadius: string
}

/** The look of a Naive UI card, from `useThemeVars()`. */
export function naivePreset(vars: NaiveThemeVars): PresetVariables {
  return {
    '--pw-accent': vars.primaryColor,
    '--pw-surface': vars.cardColor,
    '--pw-text': vars.textColor1,
    '--pw-muted': vars.textColor2,
    '--pw-line': vars.borderColor,
    '--pw-box-line': vars.textColor3,
    '--pw-border': `1px solid ${vars.dividerColor}`,
    '--pw-radius': vars.borderRadius,
  }
}
