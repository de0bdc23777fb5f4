// A killer without givens is made by redrawing its cages: smaller where the goal's rungs get stuck, and larger while it
// is too easy. Those rungs never lean on uniqueness among cages, so by finishing a puzzle they prove it unique.

import { pick, shuffle, type Random } from '../../../game/random.js'
import { MAX_RATING } from '../model/levels.js'
import type { Sudoku } from '../model/puzzle.js'
import type { BoardShape } from '../model/variants.js'
import { searchQuickly } from '../solver/propagating.js'
import { GAVE_UP } from '../solver/search.js'
import { growCages, joinTwo, moveOne, redrawAround, toCages, type Parts } from './draw-cages.js'
import { unreachableBlanks } from './exact-blanks.js'
import { noneTurnedUp, randomSolution } from './find.js'
import type { Goal } from './goal.js'
import { rateAgainst } from './judge.js'
import type { CheckedOptions } from './options.js'
import { skim } from './skim.js'
import { orbitsOf } from './symmetry.js'

/** What suits a goal that is rated up to `rating`. It decides only how soon a puzzle turns up. */
interface Recipe {
  rating: number
  /** A cage's length is drawn from these. */
  lengths: readonly number[]
  /** A puzzle that takes `searchQuickly` fewer or more guesses is seldom of the level, and is not worth rating. */
  guesses: readonly [least: number, most: number]
}

const SHORT = [2, 2, 2, 2, 2, 3, 3]

const RECIPES: readonly Recipe[] = [
  { rating: MAX_RATING.medium, lengths: SHORT, guesses: [0, 8] },
  { rating: MAX_RATING.hard, lengths: [2, 2, 2, 3, 3, 3, 4], guesses: [0, 8] },
  { rating: MAX_RATING.expert, lengths: [2, 2, 3, 3, 3, 4, 4], guesses: [1, 16] },
  { rating: Infinity, lengths: [2, 2, 3, 3, 3, 4, 4, 5], guesses: [2, 64] },
]

const CHANGES_PER_GRID = 50

/** Many times what it takes. */
const MAX_GRIDS = 1000

/** Chains seldom help on a grid so full of candidates, and looking for them would take most of the time. */
const TOP_RATING = 6.5

type Outcome =
  | { kind: 'goal' | 'too easy' }
  /** With the cells that the goal's rungs leave empty, or in which two solutions differ. */
  | { kind: 'too hard' | 'ambiguous'; cells: number[] }

const cellsWhere = (digits: readonly number[], test: (digit: number, cell: number) => boolean): number[] =>
  [...digits.keys()].filter((cell) => test(digits[cell], cell))

/** From the quickest test to the only one that counts. Most drawings fail the first. */
function judge(puzzle: Sudoku, goal: Goal, { guesses: [least, most] }: Recipe): Outcome {
  const solutions: number[][] = []
  const search = { limit: 2, maxSteps: most, steps: 0, solutions }
  const count = searchQuickly(puzzle, search)
  if (count === 2) {
    return {
      kind: 'ambiguous',
      cells: cellsWhere(solutions[0], (digit, cell) => digit !== solutions[1][cell]),
    }
  }
  if (count === GAVE_UP) return { kind: 'too hard', cells: [...puzzle.cells.keys()] }
  if (search.steps < least) return { kind: 'too easy' }
  const { grid, rating } = skim(puzzle, goal.ladder)
  if (grid.blanks > 0) return { kind: 'too hard', cells: cellsWhere(grid.values, (digit) => !digit) }
  return { kind: rating >= goal.minRating && rateAgainst(puzzle, goal).isGoal ? 'goal' : 'too easy' }
}

function mend(
  solution: Sudoku,
  parts: Parts,
  outcome: Outcome,
  recipe: Recipe,
  random: Random,
): Parts | undefined {
  if (!('cells' in outcome)) return joinTwo(solution, parts, random)
  const { kind, cells } = outcome
  const redraw = (lengths: readonly number[]) =>
    redrawAround(solution, parts, pick(cells, random), lengths, random)
  return kind === 'too hard'
    ? redraw(SHORT)
    : (moveOne(solution, parts, cells, random) ?? redraw(recipe.lengths))
}

function findCages(solution: Sudoku, goal: Goal, random: Random): Sudoku['cages'] {
  const [recipe] = RECIPES.filter(({ rating }) => goal.minRating <= rating)
  const cells = solution.cells.map(() => 0)
  let parts: Parts | undefined = growCages(solution, [], recipe.lengths, random)
  for (let changes = 0; parts && changes < CHANGES_PER_GRID; changes++) {
    const cages = toCages(solution, parts)
    const outcome = judge({ ...solution, cells, cages }, goal, recipe)
    if (outcome.kind === 'goal') return cages
    parts = mend(solution, parts, outcome, recipe, random)
  }
  return undefined
}

/** Above easy, the cages alone must settle a puzzle. Up to easy, it is dug from `drawCagedGrid`. */
export const needsNoGivens = ({ ladder }: Goal): boolean =>
  ladder.some(({ rating }) => rating > MAX_RATING.easy)

/** The cages settle it, so any givens will do. They are there only if `blanks` is asked for without a level. */
function addGivens(
  caged: Sudoku,
  { size, symmetry, blanks = size * size }: CheckedOptions,
  random: Random,
): Sudoku {
  const cells = caged.cells.map(() => 0)
  let lacking = cells.length - blanks
  const orbits = shuffle(orbitsOf(size, symmetry), random)
  // An odd number needs a cell that is its own image, and pairs fill what is left.
  const own = lacking % 2 === 1 ? orbits.filter((orbit) => orbit.length === 1).slice(0, 1) : []
  const others = orbits.filter((orbit) => orbit !== own[0]).sort((a, b) => b.length - a.length)
  for (const orbit of [...own, ...others]) {
    if (orbit.length > lacking) continue
    for (const cell of orbit) cells[cell] = caged.cells[cell]
    lacking -= orbit.length
  }
  return { ...caged, cells }
}

export function makeKiller(options: CheckedOptions, goal: Goal, random: Random): Sudoku {
  const { size, variant, blanks = size * size } = options
  if (blanks < size * size && goal.minRating > 0) {
    throw unreachableBlanks(blanks, 'from medium up a killer has no givens')
  }
  const ladder = goal.ladder.filter(({ rating }) => rating <= TOP_RATING)
  for (let grids = 0; grids < MAX_GRIDS; grids++) {
    const solution = randomSolution({ size, variant }, random)
    const cages = solution && findCages(solution, { ...goal, ladder }, random)
    if (cages) return addGivens({ ...solution, cages }, options, random)
  }
  throw noneTurnedUp(MAX_GRIDS)
}

/** A full board with small cages, from which to take givens. */
export function drawCagedGrid(shape: BoardShape, random: Random): Sudoku | undefined {
  const solution = randomSolution(shape, random)
  return solution && { ...solution, cages: toCages(solution, growCages(solution, [], SHORT, random)) }
}
