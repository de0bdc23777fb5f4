import { oneOf } from '../game/options.js'
import { GAMES } from '../games/index.js'
import { logOf, type Game } from './folder.js'
import { resumeGame } from './game-in-play.js'
import { findLines } from './lines.js'

export const definitionOf = ({ path }: Game) => GAMES.find(({ name }) => name === path.split('/')[1])

/** Plays a saved game up to where it stands, without a card. Nothing if it is damaged, or of an unknown game. */
export function resumeStored(game: Game) {
  const definition = definitionOf(game)
  if (!definition) return undefined
  const { rules, settings } = definition
  try {
    oneOf('difficulty', Object(game.start.setup).difficulty, [
      undefined,
      ...(settings.difficulty?.offered ?? []),
    ])
    const log = logOf(game, findLines(game).main.names)
    return { definition, ...resumeGame({ ...rules, start: ({ puzzle }) => rules.start(puzzle) }, log) }
  } catch {
    return undefined
  }
}
