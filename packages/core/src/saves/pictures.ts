// The pictures that a player has picked, as `data:` URLs. A setting holds the id of the one in use.

import { isCount, isEntry, isText, type Entries } from '../records/format.js'
import type { Account } from './account.js'
import { settingsIn, writeSetting } from './settings.js'
import type { Change } from './view.js'

/** In characters. A picture is stored in parts, so that no request is large. */
const PART_LENGTH = 48_000

/** By user and setting: the id of the picture that was picked last on this page. */
const lastPicked = new Map<string, string>()

const pathOf = (id: string) => `pictures/${id}/`

export const isPicturePart = (value: unknown) => isEntry(value, { count: isCount, text: isText })

/** Nothing, unless every part is there. */
function joinParts(entries: Entries, id: string): string | undefined {
  const parts = Array.from(entries, (_, index) => entries.get(pathOf(id) + index))
  const whole = parts.filter(isPicturePart).filter(({ count }) => count === parts.length)
  const url = whole.length === parts.length ? whole.map(({ text }) => text).join('') : ''
  // A backup must not be able to make the page ask another site for anything.
  return url.startsWith('data:') ? url : undefined
}

/**
 * Stores a picture and then names it in a setting, so that the last one stands until it is whole. That one is
 * then deleted, or this one if the player has picked another meanwhile. An empty picture only removes the last.
 */
export async function choosePicture(account: Account, setting: string, id: string, url: string) {
  lastPicked.set(account.prefix + setting, id)
  const isWanted = () => lastPicked.get(account.prefix + setting) === id
  const count = Math.ceil(url.length / PART_LENGTH)
  // One part at a time, so that moves do not queue behind them.
  for (let index = 0; index < count; index++)
    await account.write(pathOf(id) + index, {
      count,
      text: url.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH),
    })
  const unused = isWanted() ? String(settingsIn(account.overview()).get(setting) ?? '') : id
  if (isWanted()) await writeSetting(account, setting, id)
  const remove = async (old: string) => account.remove([...(await account.read(pathOf(old))).keys()])
  // One that is left behind does no harm.
  await Promise.allSettled(unused.split(' ').filter(Boolean).map(remove))
}

/**
 * Gives the picture that a setting names, or nothing if it is not whole, and writes it again if it is lost. As
 * version 0.2 wrote it, the setting goes on with earlier pictures, which stand in.
 */
export function watchPicture(account: Account, ids: string, onChange: (url?: string) => void): () => void {
  const [id, ...earlier] = ids.split(' ')
  const [view, stop] = account.watch(pathOf(id), update)
  let stopEarlier: (() => void) | undefined

  function update({ lost }: Partial<Change>): void {
    if (lost) account.repair(lost)
    const url = joinParts(view.entries, id)
    if (url || (view.isLoaded && earlier.length === 0)) onChange(url)
    else if (view.isLoaded) stopEarlier ??= watchPicture(account, earlier.join(' '), onChange)
  }

  update({})
  return () => [stop, stopEarlier].forEach((close) => close?.())
}
