import { invalidOption, oneOf } from '@puzzle-widgets/core/internal'
import type { MessageOverrides } from '../games/message-overrides.js'

const THEMES = ['auto', 'light', 'dark'] as const

export type Theme = 'auto' | 'light' | 'dark'

export interface AppearanceProps {
  /** A language tag such as `en` or `zh-CN`. Defaults to the page's `lang`, or else the browser's. */
  locale?: string
  /** Replacements for any of the built-in messages. */
  messages?: MessageOverrides
  /** `auto` follows the host's dark mode. */
  theme?: Theme
}

export function checkAppearanceProps({
  theme = 'auto',
  locale,
  locked = false,
}: AppearanceProps & { locked?: unknown }): void {
  oneOf('theme', theme, THEMES)
  if (locale && typeof locale !== 'string') throw invalidOption('locale', locale, 'a language tag')
  if (typeof locked !== 'boolean' && typeof locked !== 'string')
    throw invalidOption('locked', locked, 'true, false, string')
}
