import { oneOf } from '@puzzle-widgets/core/internal'
import { defineGame, type GameEntry } from '../card/view.js'
import path from './path/listing.js'
import sliding from './sliding/listing.js'
import stars from './stars/listing.js'
import sudoku from './sudoku/listing.js'

/** Every game. The first is the one that a card plays by default. */
export const GAMES: readonly GameEntry[] = [sudoku, sliding, stars, path]

/** The game that a `game` prop names or holds. Throws if there is none. */
export function findGame(game: string | GameEntry = GAMES[0]): GameEntry {
  if (typeof game === 'object') return defineGame(game)
  const names = GAMES.map(({ name }) => name)
  return GAMES[names.indexOf(oneOf('game', game, names))]
}
