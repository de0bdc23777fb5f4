import type { Entries } from '../records/format.js'
import { readFolders, type Game } from './folder.js'
import { splitKey } from './keys.js'
import { definitionOf, resumeStored } from './stored-game.js'

/** The save of a game that this package does not have is kept. Its own card checks it on opening. */
const isPlayable = (game: Game) => !definitionOf(game) || !!resumeStored(game)

/** The entries of a backup's saved games that can be read, and whose game can be played. */
export function playableSaves(saves: Entries): Entries {
  const { games, unreadable } = readFolders(saves)
  const skipped = new Set([
    ...unreadable,
    ...games.flatMap((game) => (isPlayable(game) ? [] : `${game.path}start`)),
  ])
  return new Map([...saves].filter(([key]) => !skipped.has(key) && !skipped.has(`${splitKey(key)[0]}start`)))
}
