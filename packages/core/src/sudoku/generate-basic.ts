import { invalidOption, oneOf } from '../game/options.js'
import { createRandom } from '../game/random.js'
import { levelGoal } from './generator/goal.js'
import { judgeBasic } from './generator/judge.js'
import { makePuzzle } from './generator/make-puzzle.js'
import { checkOptions, type SudokuOptions } from './generator/options.js'
import { BASIC_LADDER } from './techniques/basic-ladder.js'
import type { Difficulty, Sudoku } from './types.js'

export const BASIC_DIFFICULTIES: readonly Difficulty[] = ['beginner', 'easy', 'medium']

/** Gives the same puzzle as `generateSudoku` at the basic levels, without loading the harder techniques. */
export function generateBasicSudoku(options: SudokuOptions = {}): Sudoku {
  const checked = checkOptions(options)
  oneOf('difficulty', checked.difficulty ?? 'easy', BASIC_DIFFICULTIES)
  if (checked.technique !== undefined) throw invalidOption('technique', checked.technique, 'undefined')
  const random = createRandom(checked.seed)
  return makePuzzle(checked, levelGoal(checked, BASIC_LADDER, random), judgeBasic, random)
}
