/** The languages besides English, which load on demand. */
export type Translation = 'zh-CN' | 'zh-TW' | 'ja'

export type Locale = 'en' | Translation

/** The built-in language that is nearest to a language tag. A script counts for more than a region. */
export function matchLocale(tag: string): Locale {
  const [language, detail] = tag.toLowerCase().split(/[-_]/)
  if (language === 'zh') return ['hant', 'tw', 'hk', 'mo'].includes(detail) ? 'zh-TW' : 'zh-CN'
  return language === 'ja' ? 'ja' : 'en'
}
