import type { GameDefinition } from '@puzzle-widgets/core'
import { serve } from './workers/protocol.js'

/** The whole of a worker that makes a game's puzzles. */
export function serveGame(game: Pick<GameDefinition, 'generate'>): void {
  serve({ generate: (options: object) => game.generate(options) })
}
