import { oneOf } from '../game/options.js'
import type { Rules } from '../game/rules.js'
import type { Entries } from '../records/format.js'
import { slidingRules } from '../sliding/rules.js'
import { DIFFICULTIES } from '../sudoku/model/levels.js'
import { sudokuRules } from '../sudoku/play/all-rules.js'
import { logOf, readFolders, type Game } from './folder.js'
import { resumeGame } from './game-in-play.js'
import { splitKey } from './keys.js'
import { findLines } from './lines.js'

const RULES: Record<string, Rules<unknown, unknown, unknown>> = { sudoku: sudokuRules, sliding: slidingRules }

function isPlayable(game: Game): boolean {
  try {
    const rules = RULES[game.path.split('/')[1]]
    resumeGame(
      { ...rules, start: ({ puzzle }) => rules.start(puzzle) },
      logOf(game, findLines(game).main.names),
    )
    oneOf('difficulty', Object(game.start.setup).difficulty, [undefined, ...DIFFICULTIES])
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
