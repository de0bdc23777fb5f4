import type { Messages, Wording } from './catalogue.js'
import { useLanguage, type Language } from './language.js'

type Params = Record<string, unknown>

export type Translate<Key extends string> = (key: Key, params?: Params) => string

/** The keys that some sections have in any of these messages. */
export type KeyOf<Of extends Messages, Section extends string> = Of extends unknown
  ? Section extends keyof Of['english']
    ? keyof Of['english'][Section] & string
    : never
  : never

/** A host writes plurals as `one|many`. Where nothing is counted, a bar is just text. */
function fromOverride(text: string, params: Params): Wording {
  const [one, other] = String(text).split('|')
  return 'count' in params && other !== undefined ? { one, other } : String(text)
}

/** Making one takes far longer than using it, and a move may word several counts. */
const pluralRules: Record<string, Intl.PluralRules> = {}

const pluralOf = (count: number, locale: string) =>
  (pluralRules[locale] ??= new Intl.PluralRules(locale)).select(count)

function format(wording: Wording, locale: string, params: Params): string {
  const text =
    typeof wording === 'string' ? wording : (wording[pluralOf(Number(params.count), locale)] ?? wording.other)
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name] ?? ''))
}

/** The host's wording, or else the language's, or else English, or else the key itself. */
function translator(sections: string[], sources: Messages[], language: Language): Translate<string> {
  return (key, params = {}) => {
    const locale = language.locale.value
    for (const section of sections) {
      const override = language.overrides()?.[section]?.[key]
      if (override != null) return format(fromOverride(override, params), locale, params)
    }
    for (const messages of sources) {
      const section = sections.find((name) => messages.english[name]?.[key] !== undefined)
      if (!section) continue
      language.usedOnServer?.add(messages)
      const translated = messages.translations[locale]?.[section]?.[key]
      return format(translated ?? messages.english[section]?.[key] ?? key, translated ? locale : 'en', params)
    }
    return key
  }
}

/** Makes the composable for one section. */
export const textOf =
  <Section extends string, Of extends Messages>(section: Section, messages: Of) =>
  (language: Language = useLanguage()): Translate<KeyOf<Of, Section>> =>
    translator([section], [messages], language)

/**
 * Makes the composable for a game's section. It also gives the words that all games have, from the section
 * `game`, so a host can reword those for all games or for one.
 */
export const gameTextOf =
  <Game extends string, Of extends Messages[]>(game: Game, ...sources: Of) =>
  (language: Language = useLanguage()): Translate<KeyOf<Of[number], Game> | KeyOf<Of[number], 'game'>> =>
    translator([game, 'game'], sources, language)
