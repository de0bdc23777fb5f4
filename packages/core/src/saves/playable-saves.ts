import { oneOf } from '../game/options.js'
import { GAMES } from '../games/index.js'
import type { Entries } from '../records/format.js'
import { logOf, readFolders, type Game } from './folder.js'
import { resumeGame } from './game-in-play.js'
import { splitKey } from './keys.js'
import { findLines } from './lines.js'

/** The save of a game that this package does not have is kept. Its own card checks it on opening. */
function isPlayable(game: Game): boolean {
  const definition = GAMES.find(({ name }) => name === game.path.split('/')[1])
  if (!definition) return true
  const { rules, settings } = definition
  try {
    resumeGame(
      { ...rules, start: ({ puzzle }) => rules.start(puzzle) },
      logOf(game, findLines(game).main.names),
    )
    oneOf('difficulty', Object(game.start.setup).difficulty, [
      undefined,
      ...(settings.difficulty?.offered ?? []),
    ])
    return true
  } catch {
    return false
  }
}

/** The entries of a backup's saved games that can be read, and whose game can be played. */
export function playableSaves(saves: Entries): Entries {
  const { games, unreadable } = readFolders(saves)
  const skipped = new Set([
    ...unreadable,
    ...games.flatMap((game) => (isPlayable(game) ? [] : `${game.path}start`)),
  ])
  return new Map([...saves].filter(([key]) => !skipped.has(key) && !skipped.has(`${splitKey(key)[0]}start`)))
}
