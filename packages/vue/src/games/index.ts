import type { GameEntry } from '../card/view.js'
import balance from './balance/listing.js'
import path from './path/listing.js'
import rectangles from './rectangles/listing.js'
import sliding from './sliding/listing.js'
import stars from './stars/listing.js'
import sudoku from './sudoku/listing.js'

/** Every game. The first is the one that a card plays by default. */
export const GAMES: readonly GameEntry[] = [sudoku, sliding, stars, path, balance, rectangles]
