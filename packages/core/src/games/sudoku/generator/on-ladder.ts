import { createRandom, type Random } from '../../../game/random.js'
import type { Ladder } from '../logic/climb.js'
import type { Sudoku } from '../model/puzzle.js'
import { describeVariant } from '../model/variants.js'
import { searchGeneral } from '../solver/general.js'
import { fitsBitboard, type Solver } from '../solver/search.js'
import { assessorFor } from './above-medium.js'
import { blanksForLevel } from './blanks.js'
import { createJigsawDrawer } from './draw-regions.js'
import { makeCyclicSquare, needsCyclicSquare } from './cyclic-square.js'
import { exactBlanks, unreachableBlanks } from './exact-blanks.js'
import { findPuzzle, makePuzzle } from './find.js'
import { levelGoal, type Goal } from './goal.js'
import { drawCagedGrid, makeKiller, needsNoGivens } from './killer.js'
import { checkOptions, type CheckedOptions, type SudokuOptions } from './options.js'
import { practiceGoal } from './practice.js'

/** A number of blanks may be out of reach, and the caller should soon know. Bitboards afford more tries. */
function digBudget({ size, variant, difficulty, technique }: CheckedOptions): number {
  const isBitboardOnly = fitsBitboard({ size, variant }) && !difficulty && !technique
  return isBitboardOnly ? 3000 : Math.min(1500, Math.ceil(4e6 / size ** 4))
}

function goalFor(options: CheckedOptions, ladder: Ladder, random: Random): Goal {
  const { technique, blanks, difficulty } = options
  if (technique !== undefined) return practiceGoal(options, ladder, random)
  if (blanks === undefined)
    return levelGoal(options, ladder, (level) => blanksForLevel(level, options, random))
  if (difficulty) return levelGoal(options, ladder, () => exactBlanks(blanks, options))
  return { blanks: exactBlanks(blanks, options), ladder, minRating: 0 }
}

/**
 * A fresh puzzle with exactly one solution, which the ladder's techniques can reach. A level or a technique that
 * is not on the ladder is an invalid option. Above medium, `solver` proves uniqueness, and its choice affects
 * which puzzle a seed gives.
 */
export function generateOnLadder(
  ladder: Ladder,
  given: SudokuOptions,
  solver: Solver = searchGeneral,
): Sudoku {
  const options = checkOptions(given)
  const random = createRandom(options.seed)
  const { carries = {} } = describeVariant(options.variant)
  const goal = goalFor(options, ladder, random)
  goal.ladder = goal.ladder.filter(({ technique: { needs } }) => !needs || carries[needs] === 'required')
  if (carries.cages && needsNoGivens(goal)) return makeKiller(options, goal, random)
  const draw = carries.cages ? drawCagedGrid : carries.regions && createJigsawDrawer()
  if (needsCyclicSquare(options)) return makeCyclicSquare(options, goal.blanks.min, random)
  const assess = assessorFor(goal, solver)
  if (options.blanks === undefined) return makePuzzle(options, goal, assess, random, draw)
  const puzzle = findPuzzle(options, goal, assess, random, digBudget(options), draw)
  if (puzzle) return puzzle
  throw unreachableBlanks(options.blanks, 'the search found none with these options')
}
