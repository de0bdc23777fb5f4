import { shallowReactive } from 'vue'

/** `{name}` is filled in. Of several forms, the one for the plural category of `{count}` is used. */
export type Wording = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string })

/** Wordings by section and key. A host's `messages` prop has the same two levels. */
export type Sections = Record<string, Record<string, Wording | undefined> | undefined>

/** Messages that are downloaded together. */
export interface Messages<English extends Sections = Sections> {
  id: string
  english: English
  /** The other languages that have arrived. Every card on the page shares them. */
  translations: Record<string, Sections | undefined>
  loaders: Record<string, (() => Promise<Sections>) | undefined>
}

/** Another language's wordings of some messages. One that is left out is shown in English. */
export type Translation<Of extends Messages> = {
  [Section in keyof Of['english']]?: Partial<Record<keyof Of['english'][Section], Wording>>
}

/** The messages whose code has loaded, by id. No others are needed yet. */
export const messagesInUse = shallowReactive(new Map<string, Messages>())

/**
 * English comes with the code. `languages` has each translation, or a function that loads it, under its
 * language or under a path that ends in that, so `import.meta.glob` can find them.
 */
export function defineMessages<English extends Sections>(
  id: string,
  english: English,
  languages: Record<string, unknown> = {},
): Messages<English> {
  const messages: Messages<English> = {
    id,
    english,
    translations: shallowReactive<Messages['translations']>({}),
    loaders: {},
  }
  for (const [path, source] of Object.entries(languages)) {
    const locale = path.replace(/^.*\/|\.\w+$/g, '')
    if (typeof source === 'function') messages.loaders[locale] = source as () => Promise<Sections>
    else messages.translations[locale] = source as Sections
  }
  messagesInUse.set(id, messages)
  return messages
}

const missingIn = (locale: string): Messages[] =>
  [...messagesInUse.values()].filter(({ loaders, translations }) => loaders[locale] && !translations[locale])

export const isLoaded = (locale: string): boolean => missingIn(locale).length === 0

/** Never fails: what did not arrive stays missing, and the next call asks for it again. */
export async function loadTranslations(locale: string): Promise<void> {
  await Promise.allSettled(
    missingIn(locale).map(
      async ({ loaders, translations }) => (translations[locale] = await loaders[locale]?.()),
    ),
  )
}
