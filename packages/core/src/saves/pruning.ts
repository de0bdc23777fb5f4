// Keeps finished and untouched saves from piling up. A game in progress may lose its bookmark, but never its save.

import { under } from '../records/format.js'
import type { Account } from './account.js'
import { dateOfSlot } from './address.js'
import { bookmarkKeys, bookmarksIn, SWEPT, type Bookmark } from './bookmarks.js'
import { readFolders, type Game } from './folder.js'

/** For each kind of game: the finished or untouched saves that are kept, and the bookmarks of those in progress. */
const KEPT = 10

const isInProgress = ({ standing }: Bookmark) => standing?.status === 'playing' && !standing.isUntouched

/** The latest of each pool are kept. Half-played dailies must not push out an ordinary game. */
const poolOf = (found: Bookmark) =>
  !isInProgress(found) ? 'spent' : dateOfSlot(found.slot) ? 'daily' : 'ordinary'

/** Deletes all but the latest finished or untouched saves of a kind of game. It asks nothing unless there are more. */
export async function pruneSlots(
  account: Account,
  kind: string,
  isSpent: (game: Game) => boolean,
): Promise<void> {
  const all = `saves/${kind}/`
  const bookmarks = bookmarksIn(account, all)
  const surplus = ['spent', 'daily', 'ordinary']
    .flatMap((pool) => bookmarks.filter((found) => poolOf(found) === pool).slice(KEPT))
    .filter(({ slot }) => !account.openSlots.includes(slot))
  if (surplus.length === 0) return

  // Saves from a backup or an earlier version have no bookmark, so the first time all are looked at.
  const isSwept = account.overview().has(SWEPT + kind)
  const prefixes = isSwept ? surplus.flatMap((found) => (isInProgress(found) ? [] : found.slot)) : [all]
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
    ...surplus.flatMap(({ slot }) => bookmarkKeys(slot)),
  ])
  if (!isSwept) void account.write(SWEPT + kind, {})
}
