// Version 0.2 kept a daily puzzle in the slot of the card that played it, and neither it nor a backup has
// bookmarks. Once for each user, such puzzles move to their own slots, and games in progress get a bookmark.

import { editionOf } from '../game/daily.js'
import type { GameBasics } from '../game/definition.js'
import type { Difficulty } from '../game/settings.js'
import { under, type Entries } from '../records/format.js'
import type { Account } from './account.js'
import { dailySlot, dateOfSlot } from './address.js'
import { bookmarksIn, standingOf, UPGRADED, writeBookmark } from './bookmarks.js'
import { hasEnded, readFolders, type Game } from './folder.js'
import { slotOf } from './keys.js'
import { resumeStored } from './stored-game.js'

export type LoadGames = () => Promise<readonly GameBasics[]>

/** Older games in progress get their bookmark when a card opens them. */
const MOST_BOOKMARKS = 20

const isMisplaced = ({ path, start }: Game) => !!start.setup.daily && !dateOfSlot(path)

export const hasMisplacedDaily = (saves: Entries): boolean => readFolders(saves).games.some(isMisplaced)

/** For each daily puzzle that is outside its own slot, its path there. One that cannot be played stays. */
function newPaths(games: Game[], definitions: readonly GameBasics[]): Map<string, string> {
  const replaced = games.flatMap(({ start }) => start.replaces ?? [])
  const paths = new Map<string, string>()
  for (const game of games.filter((one) => isMisplaced(one) && !replaced.includes(one.start.id))) {
    const definition = resumeStored(game, definitions)?.definition
    if (!definition) continue
    const { puzzle, daily, difficulty } = game.start.setup as {
      puzzle: unknown
      daily: string
      difficulty?: Difficulty
    }
    const { rows, cols, variant } = definition.category(puzzle)
    const edition = editionOf({ size: { rows, cols }, variant, difficulty })
    paths.set(game.path, `${dailySlot({ game: definition.name, date: daily, edition })}${game.start.id}/`)
  }
  return paths
}

/** The same saves, with each daily puzzle in its own slot. */
export function withDailiesMoved(saves: Entries, definitions: readonly GameBasics[]): Entries {
  const moved = new Map(saves)
  for (const [from, to] of newPaths(readFolders(saves).games, definitions))
    for (const [key, value] of under(saves, from)) {
      moved.delete(key)
      moved.set(to + key.slice(from.length), value)
    }
  return moved
}

async function upgrade(account: Account, loadGames: LoadGames): Promise<void> {
  const saves = await account.read('saves/')
  const { games } = readFolders(saves)
  const bookmarkOf = (slot: string) => bookmarksIn(account, slot).at(0)
  const unmarked = games
    .filter((game) => game.actions.size > 0 && !hasEnded(game) && !bookmarkOf(slotOf(game.path))?.standing)
    .sort((a, b) => a.start.startedAt - b.start.startedAt)
    .slice(-MOST_BOOKMARKS)
  const definitions = unmarked.length > 0 || games.some(isMisplaced) ? await loadGames() : []

  const paths = newPaths(games, definitions)
  const copies = [...withDailiesMoved(saves, definitions)].filter(([key]) => !saves.has(key))
  const stored = copies.map(([key, value]) => account.writeInBulk(key, value))
  for (const game of unmarked) {
    const resumed = resumeStored(game, definitions)
    if (!resumed) continue
    const { definition, session, setup } = resumed
    const [from, path] = [slotOf(game.path), paths.get(game.path) ?? game.path]
    // A moved puzzle names the card that it came from, so that the card opens it again.
    const place = paths.has(game.path) ? from.replace(/\d+\/$/, '') : (bookmarkOf(from)?.place ?? '')
    const standing = standingOf(session, definition.completion(session.state, setup.puzzle))
    writeBookmark({ account, slot: slotOf(path), place }, `${path}start`, 0, standing, account.writeInBulk)
  }
  await Promise.all(stored)
  await account.remove([...paths.keys()].flatMap((path) => [...under(saves, path).keys()]))
  void account.writeInBulk(UPGRADED, {})
}

const running = new WeakMap<Account, Promise<void>>()

/** Call it once the overview is known. It never rejects: what fails is tried again on the next call. */
export function upgradeSaves(
  account: Account,
  loadGames: LoadGames,
  evenIfDone = false,
): Promise<void> | undefined {
  if (!running.has(account) && (evenIfDone || !account.overview().has(UPGRADED))) {
    const finish = () => void running.delete(account)
    running.set(account, upgrade(account, loadGames).then(finish, finish))
  }
  return running.get(account)
}
