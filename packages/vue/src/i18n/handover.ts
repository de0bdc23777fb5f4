import { h, type FunctionalComponent } from 'vue'
import { messagesInUse, type Messages, type Sections } from './catalogue.js'

// Hydration cannot wait for a download, so a server sends the translations that it used along with the HTML.

/** Goes last in a card, by when everything before it has asked for its messages. */
export const Handover: FunctionalComponent<{ locale: string; used?: Set<Messages> }> = ({ locale, used }) => {
  const sent = [...(used ?? [])].map(({ id, translations }) => [id, translations[locale]])
  const messages = sent.length > 0 ? JSON.stringify([locale, Object.fromEntries(sent)]) : undefined
  return h('span', { hidden: true, 'data-messages': messages })
}
Handover.props = ['locale', 'used']

/** Takes in what the server sent with an element, and tells which language that is. */
export function receiveHandover(rendered: Partial<Element> | null | undefined): string | undefined {
  const sent = rendered?.querySelector?.('[data-messages]')?.getAttribute('data-messages')
  if (!sent) return undefined
  const [locale, byId] = JSON.parse(sent) as [string, Record<string, Sections>]
  for (const { id, translations } of messagesInUse.values()) translations[locale] ??= byId[id]
  return locale
}
