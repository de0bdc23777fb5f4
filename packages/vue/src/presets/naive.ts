import { cardPadding } from './padding.js'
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
  baseColor?: string
  fontWeightStrong?: string
}

/** The props of the `NCard`s that the widgets stand beside. */
interface NaiveCard {
  size?: 'small' | 'medium'
  bordered?: boolean
  segmented?: boolean
}

/** The look of a Naive UI card, from `useThemeVars()`. */
export function naivePreset(
  vars: NaiveThemeVars,
  { size, bordered = true, segmented = false }: NaiveCard = {},
): PresetVariables {
  const isSmall = size === 'small'
  const line = `1px solid ${vars.dividerColor}`
  return {
    '--pw-accent': vars.primaryColor,
    '--pw-on-accent': vars.baseColor ?? 'initial',
    '--pw-surface': vars.cardColor,
    '--pw-text': vars.textColor1,
    '--pw-muted': vars.textColor2,
    '--pw-line': vars.borderColor,
    '--pw-box-line': vars.textColor3,
    '--pw-border': bordered ? line : 'none',
    '--pw-radius': vars.borderRadius,
    '--pw-padding': isSmall ? cardPadding(9, 16) : cardPadding(17, 24),
    '--pw-title-size': isSmall ? '16px' : '18px',
    '--pw-title-weight': vars.fontWeightStrong ?? '500',
    ...(segmented && { '--pw-header-rule': line, '--pw-header-rule-offset': isSmall ? '9px' : '19px' }),
  }
}
