import type { Pickable } from '@puzzle-widgets/core/internal'
import type { Language } from '../i18n/language.js'

/**
 * What a list of games knows of one, before any of its code has loaded. With its definition's `settings`, a card
 * that leaves one out and a card that names the usual value share their saves.
 */
export interface GameInfo extends Partial<Pick<Pickable, 'settings' | 'dailySettings'>> {
  /** The `name` of its definition. */
  name: string
  title: string | ((language: Language) => string)
  /** Words a variant of its rules, for the records. */
  variantName?(variant: string, language: Language): string
  /** Whether players count their moves and compare hundredths of a second, as in speed solving. */
  isSpeedGame?: boolean
}

export const titleOf = ({ title }: GameInfo, language: Language): string =>
  typeof title === 'function' ? title(language) : title
