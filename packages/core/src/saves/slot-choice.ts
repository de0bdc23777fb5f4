// Which slot a card gets. Cards with the same props and no `saveKey` are told apart by their place in the page.

import type { Account } from './account.js'
import { stemOf, type Address } from './address.js'
import { bookmarksIn } from './bookmarks.js'

/** Look-alike cards get numbered slots: the one last used at the card's place, or else the first that is free. */
export function pickSlot(account: Account, stem: string, place: string): string {
  const own = bookmarksIn(account, stem).flatMap((found) => (found.place === place ? found.slot : []))
  const numbered = ['', ...account.openSlots].map((_, index) => `${stem}${index + 1}/`)
  return [...own, ...numbered].find((slot) => !account.openSlots.includes(slot)) as string
}

/** The slot that a card has at an address, or would get if it opened it now. */
export function slotAt(account: Account, address: Address): string {
  const stem = stemOf(address)
  if (address.saveKey) return `${stem}1/`
  const own = bookmarksIn(account, stem).find(({ place }) => place === address.place)
  return own?.slot ?? pickSlot(account, stem, address.place)
}
