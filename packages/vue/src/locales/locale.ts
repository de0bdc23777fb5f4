/** The languages besides English, which load on demand. */
export type Translation = 'zh-CN'

export type Locale = 'en' | Translation

/** The built-in language that is nearest to a language tag. */
export function matchLocale(tag: string): Locale {
  return /^zh(?![a-z])/i.test(tag) ? 'zh-CN' : 'en'
}
