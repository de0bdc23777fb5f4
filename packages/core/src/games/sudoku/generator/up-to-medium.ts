import { oneOf } from '../../../game/options.js'
import { createRandom } from '../../../game/random.js'
import { BASIC_LADDER } from '../logic/basic-ladder.js'
import type { Sudoku } from '../model/puzzle.js'
import { PLAIN_VARIANTS } from '../model/variants.js'
import { blanksForLevel } from './blanks.js'
import { assessByLadder } from './dig.js'
import { makePuzzle } from './find.js'
import { levelGoal } from './goal.js'
import { checkOptions, type SudokuOptions } from './options.js'

/** The puzzle that `generateSudoku` gives for a plain variant at a level up to medium, from far less code. */
export function generateUpToMedium(given: Omit<SudokuOptions, 'blanks' | 'technique'>): Sudoku {
  const options = checkOptions(given)
  oneOf('variant', options.variant, PLAIN_VARIANTS)
  const random = createRandom(options.seed)
  const goal = levelGoal(options, BASIC_LADDER, (level) => blanksForLevel(level, options, random))
  return makePuzzle(options, goal, assessByLadder, random)
}
