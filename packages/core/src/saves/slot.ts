// A slot is where one card keeps its game. Outages, backups and links can leave several games in it. This file
// decides, from the entries alone, which of them may be played and which are deleted.

import { under, type Entries } from '../records/format.js'
import { hasEnded, lastOpenedAt, readFolders, type Folder, type Game } from './folder.js'
import { slotOf } from './keys.js'

/** How many replaced games a start names. */
export const REPLACED_LIMIT = 10

/** For this long, a game without moves may have some on their way. */
const FIRST_MOVE_MS = 86_400_000

/** A game that nobody chose or touched gives way to any other. Otherwise the later game comes first. */
function byPrecedence(a: Game, b: Game): number {
  const matters = ({ start, actions }: Game) => Number(start.chosen || actions.size > 0)
  return matters(b) - matters(a) || b.start.startedAt - a.start.startedAt || (a.path < b.path ? 1 : -1)
}

/**
 * The paths of the games that the player gave up for this one. It may have reached the store so late that a
 * later page has played on in one of them, which then stays.
 */
function replacedBy({ path, start }: Game, folders: Folder[]): string[] {
  const survivors = folders.filter((old) => lastOpenedAt(old) > start.startedAt).map((old) => old.path)
  return (start.replaces ?? []).map((id) => `${slotOf(path)}${id}/`).filter((old) => !survivors.includes(old))
}

/** Whether an earlier game holds nothing to lose. One that was stored again is open in some other tab. */
function isLeftOver(game: Game, shown: Game): boolean {
  const { startedAt, openedAt } = game.start
  const isUntouched = game.actions.size === 0 && startedAt < Date.now() - FIRST_MOVE_MS
  return startedAt < shown.start.startedAt && !openedAt && (isUntouched || hasEnded(game))
}

/** `shown` is the game on the board, and `isStored` says whether the store is known to have a game. */
export function surveySlot(entries: Entries, shown: Game | undefined, isStored: (game: Game) => boolean) {
  const { folders, games: found, unreadable } = readFolders(entries)
  const games = [...found.filter(({ path }) => path !== shown?.path), ...(shown ? [shown] : [])]
  const all = [...folders.values(), ...games]
  const replaced = games.flatMap((game) => replacedBy(game, all))
  // A board that has missed more new games than a start names was replaced too.
  const hasFullList = ({ start }: Game) =>
    start.startedAt > (shown?.start.startedAt ?? 0) && start.replaces?.length === REPLACED_LIMIT
  if (shown && !entries.has(`${shown.path}start`) && games.some(hasFullList)) replaced.push(shown.path)
  // A game is deleted only for one that is safely in the store.
  const obsolete = [
    ...games.filter(isStored).flatMap((game) => replacedBy(game, all)),
    ...games.filter((game) => shown && isStored(shown) && isLeftOver(game, shown)).map(({ path }) => path),
  ].filter((path) => path !== shown?.path && !unreadable.some((key) => key.startsWith(path)))
  const latestStart = Math.max(0, ...games.map(({ start }) => start.startedAt))
  const startless = [...folders.values()].filter(({ path }) => !entries.has(`${path}start`))

  return {
    unreadable,
    latestStart,
    /** The games that have not been replaced, best first. */
    open: games.filter(({ path }) => !replaced.includes(path)).sort(byPrecedence),
    obsolete: [...new Set(obsolete)].flatMap((path) => [...under(entries, path).keys()]),
    /** The keys of moves whose start is gone. Those made before the latest game began are left out. */
    orphans: startless.flatMap(({ path, actions }) =>
      [...actions].flatMap(([name, { madeAt = 0 }]) => (madeAt > latestStart ? path + name : [])),
    ),
  }
}
