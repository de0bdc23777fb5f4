import { createRandom } from '../game/random.js'
import { makeCyclicSquare, needsCyclicSquare } from './generator/cyclic-square.js'
import { levelGoal } from './generator/goal.js'
import { judgeAny } from './generator/judge.js'
import { makePuzzle } from './generator/make-puzzle.js'
import { checkOptions, type SudokuOptions } from './generator/options.js'
import { practiceGoal } from './generator/practice-goal.js'
import { LADDER } from './techniques/ladder.js'
import type { Sudoku } from './types.js'

export type { SudokuOptions } from './generator/options.js'

/** A fresh puzzle with exactly one solution, which the technique ladder can reach. */
export function generateSudoku(options: SudokuOptions = {}): Sudoku {
  const checked = checkOptions(options)
  const random = createRandom(checked.seed)
  const goalOf = checked.technique === undefined ? levelGoal : practiceGoal
  const goal = goalOf(checked, LADDER, random)
  if (needsCyclicSquare(checked)) return makeCyclicSquare(checked.size, goal.blanks.min, random)
  return makePuzzle(checked, goal, judgeAny, random)
}
