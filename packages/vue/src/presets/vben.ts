import { cardPadding } from './padding.js'
import type { PresetVariables } from './variables.js'

/** The look of a vue-vben-admin card, which is the same whichever component library the app uses. */
export function vbenPreset(): PresetVariables {
  return {
    '--pw-accent': 'hsl(var(--primary))',
    '--pw-on-accent': 'hsl(var(--primary-foreground))',
    '--pw-surface': 'hsl(var(--card))',
    '--pw-text': 'hsl(var(--card-foreground))',
    // Its own muted colour is too faint for notes on a highlighted cell.
    '--pw-muted': 'hsl(var(--card-foreground) / 72%)',
    '--pw-line': 'hsl(var(--border))',
    '--pw-box-line': 'hsl(var(--muted-foreground))',
    '--pw-radius': 'calc(var(--radius) + 4px)',
    '--pw-padding': cardPadding(18, 20),
    '--pw-title-size': '1.25rem',
    '--pw-title-weight': '600',
  }
}
