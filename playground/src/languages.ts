/** The widgets' languages, each in its own words. */
export const LANGUAGES = {
  en: 'English',
  'zh-CN': '简体中文',
  'zh-TW': '繁體中文',
  ja: '日本語',
  ko: '한국어',
  de: 'Deutsch',
  fr: 'Français',
  es: 'Español',
  'pt-BR': 'Português',
  ru: 'Русский',
  vi: 'Tiếng Việt',
  ar: 'العربية',
}

export type Locale = keyof typeof LANGUAGES

export const LOCALES = Object.keys(LANGUAGES) as Locale[]

export function browserLocale(): Locale {
  const { language, script } = new Intl.Locale(navigator.language).maximize()
  if (script === 'Hant') return 'zh-TW'
  return LOCALES.find((locale) => locale.split('-')[0] === language) ?? 'en'
}
