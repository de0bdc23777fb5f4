import { h, type FunctionalComponent } from 'vue'
import { tablesOf, type Tables } from './catalogue.js'
import type { Language } from './language.js'
import type { Locale } from './locale.js'

// Hydration cannot wait for a download, so a server sends the tables that it used along with the HTML.

/** Goes last in a card, by when everything before it has asked for its sections. */
export const Handover: FunctionalComponent<{ language: Language }> = ({ language }) => {
  const { locale, usedOnServer } = language
  if (!usedOnServer?.size) return h('span', { hidden: true })
  const tables = [...usedOnServer].map((section) => [section, tablesOf(locale.value)[section]])
  return h('span', {
    hidden: true,
    'data-messages': JSON.stringify([locale.value, Object.fromEntries(tables)]),
  })
}

/** Takes in what the server sent with an element, and tells which language that is. */
export function receiveHandover(rendered: Partial<Element> | null | undefined): Locale | undefined {
  const sent = rendered?.querySelector?.('[data-messages]')?.getAttribute('data-messages')
  if (!sent) return undefined
  const [locale, tables] = JSON.parse(sent) as [Locale, Tables]
  Object.assign(tablesOf(locale), tables)
  return locale
}
