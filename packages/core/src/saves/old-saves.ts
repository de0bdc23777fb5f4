// Moves the daily puzzles of version 0.2 to their own slots, and gives games in progress their bookmarks.

import { editionOf } from '../game/daily.js'
import type { Difficulty } from '../game/settings.js'
import { under, type Entries } from '../records/format.js'
import type { Account } from './account.js'
import { dailySlot } from './address.js'
import { bookmarksIn, standingOf, writeBookmark, type Standing } from './bookmarks.js'
import { clockOf, readFolders, type Game } from './folder.js'
import { slotOf } from './keys.js'
import { definitionOf, resumeStored } from './stored-game.js'
import { isMisplaced, lacksBookmark } from './upgrade.js'

/** Older games in progress get their bookmark when a card opens them. */
const MOST_BOOKMARKS = 20

/** For each daily puzzle that is outside its own slot, its path there. One that cannot be played stays. */
function newPaths(games: Game[]): Map<string, string> {
  const replaced = games.flatMap(({ start }) => start.replaces ?? [])
  const paths = new Map<string, string>()
  for (const game of games.filter((one) => isMisplaced(one) && !replaced.includes(one.start.id))) {
    const definition = resumeStored(game)?.definition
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
export function withDailiesMoved(saves: Entries, paths = newPaths(readFolders(saves).games)): Entries {
  const moved = new Map(saves)
  for (const [from, to] of paths)
    for (const [key, value] of under(saves, from)) {
      moved.delete(key)
      moved.set(to + key.slice(from.length), value)
    }
  return moved
}

/** How an unfinished game stands. Nothing if it is damaged. */
function storedStanding(game: Game): Standing | undefined {
  // The rules of a host's own game are not here. Its card fills in how much is done when it opens the game.
  if (!definitionOf(game)) return { status: 'playing', done: 0, elapsed: clockOf(game).elapsed }
  const resumed = resumeStored(game)
  if (!resumed) return undefined
  const { definition, session, setup } = resumed
  return standingOf(session, definition.completion(session.state, setup.puzzle))
}

export async function upgradeOldSaves(account: Account, saves: Entries): Promise<void> {
  const { games } = readFolders(saves)
  const unmarked = games
    .filter((game) => lacksBookmark(account, game))
    .sort((a, b) => a.start.startedAt - b.start.startedAt)
    .slice(-MOST_BOOKMARKS)
  const paths = newPaths(games)
  const copies = [...withDailiesMoved(saves, paths)].filter(([key]) => !saves.has(key))
  const stored = copies.map(([key, value]) => account.writeInBulk(key, value))
  for (const game of unmarked) {
    const standing = storedStanding(game)
    if (!standing) continue
    const [from, path] = [slotOf(game.path), paths.get(game.path) ?? game.path]
    // A moved puzzle names the card that it came from, so that the card opens it again.
    const card = paths.has(game.path) ? from.replace(/\d+\/$/, '') : undefined
    const place = bookmarksIn(account, from).at(0)?.place ?? ''
    writeBookmark(
      { account, slot: slotOf(path), place, card },
      `${path}start`,
      0,
      standing,
      account.writeInBulk,
    )
  }
  await Promise.all(stored)
  await account.remove([...paths.keys()].flatMap((path) => [...under(saves, path).keys()]))
}
