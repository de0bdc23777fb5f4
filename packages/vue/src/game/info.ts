import type { Language } from '../i18n/language.js'

/** What a list of games shows of one, before any of its code has loaded. */
export interface GameInfo {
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
