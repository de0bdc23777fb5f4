// A bookmark is a slot's line in the overview. It names the entry written last, so one listing shows which
// slots have changed, and which are old enough to delete. It also says where on its page the card stands.

import {
  isCount,
  isEntry,
  isFlag,
  isText,
  isTime,
  revisionOf,
  under,
  type Entries,
} from '../records/format.js'
import type { Account } from './account.js'
import { readFolders, type Game } from './folder.js'
import { OVERVIEW, slotOf, splitKey } from './keys.js'
import type { View } from './view.js'

export const BOOKMARKS = `${OVERVIEW}_bookmarks/`
const SWEPT = `${BOOKMARKS}swept-`

/** For each kind of game: the finished or untouched saves that are kept, and the bookmarks of those in progress. */
const KEPT = 10

const BOOKMARK = { last: isText, lastRevision: isCount, at: isTime, inProgress: isFlag, place: isText }

/** A card's visit to a slot. The view is of that slot and those of look-alike cards. */
export type Visit = { account: Account; view: View; slot: string; place: string; openedAt: number }

/** The clock has a bookmark of its own, so that a stale tab which only pauses does not hide another's moves. */
const keyOf = (slot: string, of: 'game' | 'clock') => BOOKMARKS + slot + of

export function writeBookmark(
  { account, slot, place }: Visit,
  last: string,
  lastRevision: number,
  inProgress: boolean,
) {
  const key = keyOf(slot, splitKey(last)[1].startsWith('clock') ? 'clock' : 'game')
  void account.write(key, { last, lastRevision, at: Date.now(), inProgress, place })
}

/** The bookmarks of the slots under a prefix, latest first. */
function bookmarksIn({ overview }: Account, prefix: string, of: 'game' | 'clock' = 'game') {
  const found = [...under(overview(), BOOKMARKS + prefix)].flatMap(([key, value]) => {
    const [slot, name] = splitKey(key.slice(BOOKMARKS.length))
    return name === of && isEntry(value, BOOKMARK) ? [{ ...value, slot }] : []
  })
  return found.sort((a, b) => b.at - a.at)
}

/** Whether the store may have something in the slot that the view lacks. */
export function isBehind({ account, slot, view: { entries } }: Visit): boolean {
  const [game] = bookmarksIn(account, slot)
  const clocks = bookmarksIn(account, slot, 'clock').filter(
    ({ last }) => game && last.startsWith(splitKey(game.last)[0]),
  )
  return (
    !game ||
    [game, ...clocks].some(
      ({ last, lastRevision }) => !entries.has(last) || revisionOf(entries.get(last)) < lastRevision,
    )
  )
}

/** Whether the slot has no bookmark, or one that could lead a look-alike card to it. */
export function needsBookmark({ account, slot, place }: Visit, stem: string): boolean {
  const [own] = bookmarksIn(account, slot)
  return !own || (own.place !== place && bookmarksIn(account, stem).length > 1)
}

/** Lets other devices notice restored entries, and the next pruning look at the saves that have no bookmark. */
export async function bookmarkRestored(account: Account, stored: Entries, keys: string[]): Promise<void> {
  for (const [key, last] of new Map(keys.map((one) => [keyOf(slotOf(splitKey(one)[0]), 'game'), one])))
    if (stored.has(key)) void account.writeInBulk(key, { ...Object(stored.get(key)), last, lastRevision: 0 })
  await account.remove([...under(stored, SWEPT).keys()])
}

/** Look-alike cards get numbered slots: the one last used at the card's place, or else the first that is free. */
export function pickSlot(account: Account, stem: string, place: string): string {
  const own = bookmarksIn(account, stem).flatMap((found) => (found.place === place ? found.slot : []))
  const numbered = ['', ...account.openSlots].map((_, index) => `${stem}${index + 1}/`)
  return [...own, ...numbered].find((slot) => !account.openSlots.includes(slot)) as string
}

/** Deletes all but the latest finished or untouched saves of a kind of game. It asks nothing unless there are more. */
export async function pruneSlots(
  account: Account,
  kind: string,
  isSpent: (game: Game) => boolean,
): Promise<void> {
  const all = `saves/${kind}/`
  const bookmarks = bookmarksIn(account, all)
  const surplus = [true, false]
    .flatMap((inProgress) => bookmarks.filter((found) => found.inProgress === inProgress).slice(KEPT))
    .filter(({ slot }) => !account.openSlots.includes(slot))
  if (surplus.length === 0) return

  // Saves from a backup or an earlier version have no bookmark, so the first time all are looked at.
  const isSwept = account.overview().has(SWEPT + kind)
  const prefixes = isSwept ? surplus.flatMap(({ slot, inProgress }) => (inProgress ? [] : slot)) : [all]
  const entries = new Map((await Promise.all(prefixes.map(account.read))).flatMap((listing) => [...listing]))
  const { games, unreadable } = readFolders(entries)
  const kept = [
    ...bookmarks.flatMap((found) => (surplus.includes(found) ? [] : found.slot)),
    ...account.openSlots,
  ]
  const isKept = ({ path }: Game) =>
    kept.some((slot) => path.startsWith(slot)) || unreadable.some((key) => key.startsWith(path))
  const spent = games.filter((game) => !isKept(game) && isSpent(game))
  await account.remove([
    ...spent.flatMap(({ path }) => [...under(entries, path).keys()]),
    ...surplus.flatMap(({ slot }) => [keyOf(slot, 'game'), keyOf(slot, 'clock')]),
  ])
  if (!isSwept) void account.write(SWEPT + kind, {})
}
