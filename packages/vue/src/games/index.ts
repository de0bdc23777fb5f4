import { oneOf } from '@puzzle-widgets/core/internal'
import { defineGame, type GameEntry } from '../card/view.js'
import { slidingInfo } from './sliding/info.js'
import { sudokuInfo } from './sudoku/info.js'

/** Every game. The first is the one that a card plays by default. */
export const GAMES: readonly GameEntry[] = [
  defineGame({ ...sudokuInfo, load: () => import('./sudoku/lazy-view.js') }),
  defineGame({ ...slidingInfo, load: () => import('./sliding/lazy-view.js') }),
]

/** The game that a `game` prop names or holds. Throws if there is none. */
export function findGame(game: string | GameEntry = GAMES[0]): GameEntry {
  if (typeof game === 'object') return defineGame(game)
  const names = GAMES.map(({ name }) => name)
  return GAMES[names.indexOf(oneOf('game', game, names))]
}
