interface LanguageInfo {
  /** The language tags that it serves: a language, or a language with a script or region. */
  tags: string[]
  direction: 'ltr' | 'rtl'
}

const files = import.meta.glob<LanguageInfo>('../messages/translations/*.ts', {
  query: '?language',
  import: 'language',
  eager: true,
})

/** Every language, by the name of its file. */
export const LANGUAGES: Record<string, LanguageInfo> = { en: { tags: ['en'], direction: 'ltr' } }
for (const [path, info] of Object.entries(files)) LANGUAGES[path.replace(/^.*\/|\.ts$/g, '')] = info

const serving = (tag: string) =>
  Object.keys(LANGUAGES).find((locale) => LANGUAGES[locale].tags.some((own) => own.toLowerCase() === tag))

/** The built-in language that is nearest to a language tag. A script counts for more than a region. */
export function matchLocale(tag: string): string {
  const [language, detail] = tag.toLowerCase().split(/[-_]/)
  return serving(`${language}-${detail}`) ?? serving(language) ?? 'en'
}

export const isRightToLeft = (locale: string): boolean => LANGUAGES[locale].direction === 'rtl'
