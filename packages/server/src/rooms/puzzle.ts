import type { GameDefinition, GameSettings } from '@puzzle-widgets/core'
import { parseSettings } from '@puzzle-widgets/core/internal'
import { randomId } from '../random-id.js'

/** The seed is forgotten at once, so that nobody can make the puzzle ahead of the start. */
export const drawPuzzle = (game: GameDefinition, settings: GameSettings): unknown =>
  game.generate({ ...parseSettings(game, settings), seed: randomId() })
