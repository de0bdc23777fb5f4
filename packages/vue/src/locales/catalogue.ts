import { shallowReactive } from 'vue'
import type { Locale, Translation } from './locale.js'
import type { Messages } from './messages.js'

export type Section = keyof Messages
export type Tables = Partial<Messages>
export type Loaders<S extends Section> = Record<Translation, () => Promise<{ default: Messages[S] }>>

/** The sections whose code has loaded. The others are not worth translating yet. */
export const sections = shallowReactive(new Map<Section, Loaders<Section>>())

const loaded: Partial<Record<Locale, Tables>> = {}

/** What has arrived of a language. Every widget on the page shares it. */
export const tablesOf = (locale: Locale): Tables => (loaded[locale] ??= shallowReactive<Tables>({}))

export const isLoaded = (locale: Locale): boolean =>
  locale === 'en' || [...sections.keys()].every((section) => tablesOf(locale)[section])

/** Never fails: a table that did not arrive stays missing, and the next call asks for it again. */
export async function loadTables(locale: Locale): Promise<void> {
  if (locale === 'en') return
  const tables = tablesOf(locale)
  await Promise.allSettled(
    [...sections].map(async ([section, loaders]) => {
      if (!tables[section]) Object.assign(tables, { [section]: (await loaders[locale]()).default })
    }),
  )
}
