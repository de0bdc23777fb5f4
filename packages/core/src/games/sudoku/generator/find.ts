import { PuzzleError } from '../../../game/errors.js'
import type { Random } from '../../../game/random.js'
import type { Sudoku } from '../model/puzzle.js'
import type { BoardShape } from '../model/variants.js'
import { searchGeneral } from '../solver/general.js'
import { digAgain, digFresh, trim, type Assessor, type Draft, type Site } from './dig.js'
import type { Goal } from './goal.js'
import type { CheckedOptions } from './options.js'
import { orbitsOf } from './symmetry.js'

const DIGS_PER_GRID = 30
const DIGS_PER_TRIM = 4
const MAX_FILL_STEPS = 100_000

/** A full board to dig, with any rules that its puzzles carry. It may fail, and is then asked again. */
export type GridDrawer = (shape: BoardShape, random: Random) => Sudoku | undefined

export function randomSolution(
  shape: BoardShape,
  random: Random,
  maxSteps = MAX_FILL_STEPS,
): Sudoku | undefined {
  const solutions: number[][] = []
  const empty = { ...shape, cells: new Array<number>(shape.size ** 2).fill(0) }
  searchGeneral(empty, { limit: 1, maxSteps, steps: 0, solutions }, random)
  return solutions[0] && { ...empty, cells: solutions[0] }
}

/** Enough blanks come first, then hardness. */
function isNoWorse(next: Draft, draft: Draft, { blanks: { min } }: Goal): boolean {
  if (draft.blanks < min) return next.blanks >= draft.blanks
  return next.blanks >= min && next.verdict.rating >= draft.verdict.rating
}

/** Yields the best draft of one grid after each dig, for as long as that beats starting afresh. */
function* draftsOf(site: Site): Generator<Draft> {
  const { blanks, technique } = site.goal
  // Small grids have few hard puzzles, and a rare technique turns up among puzzles that nearly need it.
  const isRare = technique !== undefined || site.solution.size < 9
  let draft = digFresh(site)
  yield draft
  for (let digs = 1; digs < DIGS_PER_GRID && (isRare || draft.blanks < blanks.min); digs++) {
    const next = digAgain(site, draft)
    if (next.verdict.isGoal || isNoWorse(next, draft, site.goal)) draft = next
    yield draft
  }
}

/** Returns nothing if that many digs do not meet the goal. */
export function findPuzzle(
  options: CheckedOptions,
  goal: Goal,
  assess: Assessor,
  random: Random,
  maxDigs: number,
  draw: GridDrawer = randomSolution,
): Sudoku | undefined {
  const { size, variant, symmetry } = options
  const orbits = orbitsOf(size, symmetry)
  for (let digs = 0; digs < maxDigs; digs++) {
    const solution = draw({ size, variant }, random)
    if (!solution) continue
    const site = { solution, orbits, goal, assess, random }
    for (const draft of draftsOf(site)) {
      if (++digs > maxDigs) break
      if (!draft.verdict.isGoal) continue
      const { cells, blanks } = trim(site, draft)
      if (blanks <= goal.blanks.max) return { ...solution, cells }
      digs += DIGS_PER_TRIM
      break
    }
  }
  return undefined
}

/** For a goal that is on offer, and so can be met. */
export function makePuzzle(
  options: CheckedOptions,
  goal: Goal,
  assess: Assessor,
  random: Random,
  draw?: GridDrawer,
): Sudoku {
  // This is many times what it takes. A dig takes time in proportion to the fourth power of the size.
  const limit = Math.min(80_000, Math.ceil(3e8 / options.size ** 4))
  const puzzle = findPuzzle(options, goal, assess, random, limit, draw)
  if (puzzle) return puzzle
  throw noneTurnedUp(limit)
}

export const noneTurnedUp = (limit: number): PuzzleError =>
  new PuzzleError('search-limit', `No such puzzle turned up in ${limit} tries. Try another seed.`, { limit })
