// A bookmark is a slot's line in the overview. It names the entry written last, so one listing shows which
// slots have changed, and which are old enough to delete. It also says how far the game is, and where on its
// page the card stands. It is written with each entry of the game, and can always be made again from them.

import type { PuzzleError } from '../game/errors.js'
import { percentOf } from '../game/opponents.js'
import type { Session } from '../game/session.js'
import {
  among,
  hasFields,
  optional,
  type Fields,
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
import { OVERVIEW, slotOf, splitKey } from './keys.js'
import type { View } from './view.js'

export const BOOKMARKS = `${OVERVIEW}_bookmarks/`
/** With a game's name, it is there once all of that game's saves have been looked at for pruning. */
export const SWEPT = `${BOOKMARKS}swept-`
/** It is there once the saves of an earlier version or of a backup have bookmarks. */
export const UPGRADED = `${BOOKMARKS}upgraded`

const STANDING = {
  status: among('new', 'playing', 'won', 'lost', 'revealed'),
  /** In percent. */
  done: isCount,
  elapsed: isCount,
  /** Its clock has run, but nothing was played. */
  isUntouched: optional(isFlag),
  /** The game has ended, and its result is still to be written. */
  isUnrecorded: optional(isFlag),
}

export type Standing = Fields<typeof STANDING>

const isStanding = (value: unknown): value is Standing => hasFields(value, STANDING)

const BOOKMARK = {
  last: isText,
  lastRevision: isCount,
  at: isTime,
  standing: optional(isStanding),
  /** Where the card that wrote it stands in its page. It is empty with a `saveKey`, and for an old save. */
  place: isText,
  /** For a daily puzzle, whose slot all cards share: the stem of that card's own slots. */
  card: optional(isText),
}

export type Bookmark = Fields<typeof BOOKMARK> & { slot: string }

/** A game whose clock has run is no longer new, even if no move was made. */
export function standingOf(session: Session<unknown, unknown>, completion: number): Standing {
  const elapsed = session.elapsed()
  const status = session.status !== 'ready' ? session.status : elapsed > 0 ? 'playing' : 'new'
  return {
    status,
    done: percentOf(completion, status === 'won'),
    elapsed,
    isUntouched: session.log.length === 0 || undefined,
  }
}

/** A card's visit to a slot. The view is of that slot and those of look-alike cards. */
export type Visit = {
  account: Account
  view: View
  slot: string
  place: string
  card?: string
  openedAt: number
}

/**
 * A slot has three bookmarks, so that a tab which is out of date cannot overwrite the news of another tab's move.
 * `game` is written with a move, and `clock` with the time. A `correction` is written without either, and counts
 * only while `game` still names the same entry.
 */
const KINDS = ['game', 'clock', 'correction'] as const

type Kind = (typeof KINDS)[number]

const keyOf = (slot: string, of: Kind) => BOOKMARKS + slot + of

export const bookmarkKeys = (slot: string) => KINDS.map((of) => keyOf(slot, of))

export function writeBookmark(
  { account, slot, place, card }: Pick<Visit, 'account' | 'slot' | 'place' | 'card'>,
  last: string,
  lastRevision: number,
  standing: Standing,
  write = account.write,
) {
  const key = keyOf(slot, splitKey(last)[1].startsWith('clock') ? 'clock' : 'game')
  void write(key, { last, lastRevision, at: Date.now(), standing, place, card })
}

/** Brings a bookmark up to date without a new entry of its game. */
export function renewBookmark(visit: Visit, head: string, standing: Standing): void {
  const { account, slot, place, card } = visit
  const own = bookmarksIn(account, slot).find(({ last }) => last.startsWith(splitKey(head)[0]))
  if (!own) return writeBookmark(visit, head, 0, standing)
  const { last, lastRevision } = own
  void account.write(keyOf(slot, 'correction'), { last, lastRevision, at: Date.now(), standing, place, card })
}

/** The bookmarks of the slots under a prefix, latest first. */
export function bookmarksIn({ overview }: Account, prefix: string, of: Kind = 'game'): Bookmark[] {
  const entries = under(overview(), BOOKMARKS + prefix)
  const found = [...entries].flatMap(([key, value]) => {
    const [slot, name] = splitKey(key.slice(BOOKMARKS.length))
    if (name !== of || !isEntry(value, BOOKMARK)) return []
    const later = entries.get(keyOf(slot, 'correction'))
    const isCorrected =
      isEntry(later, BOOKMARK) && later.last === value.last && later.lastRevision === value.lastRevision
    return [{ ...(isCorrected ? later : value), slot }]
  })
  return found.sort((a, b) => b.at - a.at)
}

/** Follows the bookmarks of all of a user's slots. `error` says why they could not be read. */
export function watchBookmarks(
  account: Account,
  onChange: (bookmarks: Bookmark[], error?: PuzzleError) => void,
): () => void {
  const update = () => onChange(bookmarksIn(account, ''), view.error)
  const [view, stop] = account.watch(OVERVIEW, update)
  update()
  return stop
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

/** Whether the slot's bookmark is missing, could mislead a look-alike card, or no longer says how the game stands. */
export function needsBookmark(
  { account, view, slot, place }: Visit,
  stem: string,
  path: string,
  now: Standing,
): boolean {
  const [own] = bookmarksIn(account, slot)
  if (!own?.standing || (own.place !== place && bookmarksIn(account, stem).length > 1)) return true
  // Only a page that has the bookmark's entry knows better, as after merging two tabs' moves.
  const isKnown = own.last.startsWith(path) && view.entries.has(own.last)
  return isKnown && (own.standing.status !== now.status || own.standing.done !== now.done)
}

/** Lets other devices notice restored entries, and has the saves without a bookmark looked at again. */
export async function bookmarkRestored(account: Account, stored: Entries, keys: string[]): Promise<void> {
  for (const [key, last] of new Map(keys.map((one) => [keyOf(slotOf(splitKey(one)[0]), 'game'), one])))
    if (stored.has(key))
      void account.writeInBulk(key, {
        ...Object(stored.get(key)),
        last,
        lastRevision: 0,
        standing: undefined,
      })
  await account.remove([...under(stored, SWEPT).keys(), ...under(stored, UPGRADED).keys()])
}
