import { pick } from '../../../game/random.js'
import { MAX_RATING } from '../model/levels.js'
import type { Solver } from '../solver/search.js'
import { assessByLadder, refill, type Assessor, type Draft, type Site } from './dig.js'
import type { Goal } from './goal.js'
import { rateAgainst, UNRATED, type Dug, type Verdict } from './judge.js'

/** Without guessing, the solvers know nothing above claiming. */
const PROPAGATION_RATING = 2.8

/** A puzzle that takes more guesses than this is a slog, and slow to judge. */
const MAX_GUESSES = 6

const EASING_TRIES = 10

const maxRatingOf = ({ ladder }: Goal) => ladder[ladder.length - 1].rating

/** Gives nothing for a puzzle that may have several solutions. */
function judgeBySolver({ puzzle, blanks }: Dug, goal: Goal, solver: Solver): Verdict | undefined {
  const search = { limit: 2, maxSteps: MAX_GUESSES, steps: 0 }
  if (solver(puzzle, search) !== 1) return undefined

  // Rating is the slow part, so skip it for a puzzle that is neither too hard nor yet the goal.
  const maxRating = maxRatingOf(goal)
  const hasWholeLadder = maxRating > MAX_RATING.expert && !goal.technique
  const isWithinReach = search.steps === 0 ? maxRating >= PROPAGATION_RATING : hasWholeLadder
  const fallsShort = blanks < goal.blanks.min || (search.steps === 0 && goal.minRating > PROPAGATION_RATING)
  return isWithinReach && fallsShort ? UNRATED : rateAgainst(puzzle, goal)
}

/**
 * Tries clues where the goal's rungs get stuck. One blank more often takes a puzzle from too easy to too
 * hard, and this finds the narrow levels in between.
 */
function ease(site: Site, tooHard: Draft): Draft | undefined {
  const { solution, goal, random } = site
  let draft = tooHard
  for (let tries = 0; tries < EASING_TRIES && draft.blanks > goal.blanks.min; tries++) {
    const { stuckAt } = draft.verdict
    const unsolved = site.orbits.filter((orbit) => orbit.some((cell) => !stuckAt?.[cell]))
    const eased = refill(site, draft, pick(unsolved, random))
    eased.verdict = rateAgainst({ ...solution, cells: eased.cells }, goal)
    if (eased.verdict.isGoal) return eased
    if (eased.verdict.stuckAt) draft = eased
  }
  return undefined
}

/** Above medium the rungs no longer prove uniqueness, so `solver` does. */
export function assessorFor(goal: Goal, solver: Solver): Assessor {
  if (maxRatingOf(goal) <= MAX_RATING.medium) return assessByLadder
  return (site, dug) => {
    const verdict = judgeBySolver(dug, goal, solver)
    const draft = verdict && { cells: dug.puzzle.cells, blanks: dug.blanks, verdict }
    return draft?.verdict.stuckAt ? ease(site, draft) : draft
  }
}
