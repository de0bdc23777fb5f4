import type { GameDefinition } from '../game/definition.js'
import { balanceGame } from './balance/game.js'
import { pathGame } from './path/game.js'
import { rectanglesGame } from './rectangles/game.js'
import { slidingGame } from './sliding/game.js'
import { starsGame } from './stars/game.js'
import { sudokuGame } from './sudoku/game.js'

/** Every game of this package. The server races these by default, and a backup's saves are checked by them. */
export const GAMES: readonly GameDefinition[] = [
  sudokuGame,
  slidingGame,
  starsGame,
  pathGame,
  balanceGame,
  rectanglesGame,
]
