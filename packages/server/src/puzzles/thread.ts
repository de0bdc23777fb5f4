// The thread on which core's games draw their puzzles, one after another.

import { parentPort } from 'node:worker_threads'
import type { GameSettings } from '@puzzle-widgets/core'
import { GAMES } from '@puzzle-widgets/core/internal'

export interface Order {
  game: string
  options: GameSettings & { seed: string }
}

parentPort?.on('message', ({ game, options }: Order) =>
  parentPort?.postMessage(GAMES.find(({ name }) => name === game)?.generate(options)),
)
