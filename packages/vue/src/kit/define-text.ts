import { defineMessages, type Wording } from '../i18n/catalogue.js'
import type { Language } from '../i18n/language.js'
import { textOf, type Translate } from '../i18n/translate.js'

type Wordings = Record<string, Wording | undefined>

/** Another language's wordings for what `defineText` returned. */
export type TranslationOf<UseText extends () => Translate<never>> = Record<
  Parameters<ReturnType<UseText>>[0],
  Wording
>

/**
 * A game's words, and the composable that gives them. `id` is the game's name, followed by `/` and any word if
 * it has several texts. `languages` has each translation, or a function that loads it or its module, under its language's tag.
 */
export function defineText<Key extends string>(
  id: string,
  english: Record<Key, Wording>,
  languages: Record<string, NoInfer<Partial<Record<Key, Wording>>> | (() => Promise<unknown>)> = {},
): (language?: Language) => Translate<Key> {
  const [section] = id.split('/')
  const inSection = (wordings: unknown) => ({ [section]: wordings as Wordings })
  const translations = Object.entries(languages).map(([tag, source]) => [
    tag,
    typeof source === 'function'
      ? () => source().then((loaded) => inSection(Object(loaded).default ?? loaded))
      : inSection(source),
  ])
  return textOf(section, defineMessages(id, inSection(english), Object.fromEntries(translations)))
}
