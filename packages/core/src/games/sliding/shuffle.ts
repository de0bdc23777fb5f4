import { checkObject } from '../../game/options.js'
import { createRandom, shuffle, type Seed } from '../../game/random.js'
import { goalTiles, isGoal, type SlidingPuzzle } from './board.js'
import { checkSide } from './settings.js'
import { isSolvable, swapLastTiles } from './solvability.js'

export interface SlidingOptions {
  /** 2 to 10. Defaults to `cols`, or else 4. */
  rows?: number
  /** 2 to 10. Defaults to `rows`. */
  cols?: number
  seed?: Seed
}

/** Draws uniformly from the solvable boards other than the goal. */
export function generateSliding(options: SlidingOptions = {}): SlidingPuzzle {
  checkObject('options', options)
  const cols = checkSide(options.cols == null ? 'rows' : 'cols', options.cols ?? options.rows ?? 4)
  const rows = checkSide('rows', options.rows ?? cols)
  const random = createRandom(options.seed)
  for (;;) {
    const drawn = { rows, cols, tiles: shuffle(goalTiles(rows, cols), random) }
    const puzzle = isSolvable(drawn) ? drawn : swapLastTiles(drawn)
    if (!isGoal(puzzle)) return puzzle
  }
}
