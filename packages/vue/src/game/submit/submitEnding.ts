import { uniqueId, UNSENT, userPrefix } from '@puzzle-widgets/core/internal/saves'
import type { EndEvent } from '../events.js'
import { ownerOf, senders, type Sender, type SubmitOptions } from './senders.js'
import { keeperOf, unsent, type UnsentEntry } from './unsent.js'

/** It is there once the download has arrived. */
let deliverFirst: ((key: string) => void) | undefined

/** Looks for endings to deliver. If the download fails, they stay where they are until the next call. */
export function wakeDelivery(event?: Event): void {
  if (unsent.size === 0 && ![...senders].some(({ options }) => options().submit)) return
  import('./delivery.js').then(
    ({ deliver, deliverAll }) => {
      deliverFirst = deliver
      void deliverAll(event?.type === 'online')
    },
    () => {},
  )
}

/** Hands an ending to `options.submit` until that resolves. It is sent while a card of that user is on the page. */
export function submitEnding(options: SubmitOptions, ending: EndEvent<unknown>, card?: Sender): void {
  const { submit, appSubmit, saveKey, userId } = options
  if (!submit) return
  // A copy, since the host's listeners may change the payload.
  const entry: UnsentEntry = JSON.parse(
    JSON.stringify({ ending, isAppWide: submit === appSubmit, saveKey, place: card?.place }),
  )
  const [key, owner, keeper] = [`${UNSENT}${Date.now()}-${uniqueId()}`, userPrefix(userId), keeperOf(options)]
  unsent.set(key, { ...entry, owner, keeper, submit, stored: keeper?.write(key, entry) })
  // At once, since a listener may take the card away. But a card that is going or changing its user says
  // nothing about who is signed in, and nor do the others until Vue has drawn them again.
  if (card && senders.has(card) && ownerOf(card) === owner) deliverFirst?.(key)
  wakeDelivery()
}
