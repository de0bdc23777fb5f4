import { shuffle, type Random } from '../../../game/random.js'
import { range } from '../../../game/range.js'
import { MAX_RATING } from '../model/levels.js'
import type { Sudoku } from '../model/puzzle.js'
import type { Goal } from './goal.js'
import { judgeByLadder, rateAgainst, UNRATED, type Dug, type Verdict } from './judge.js'

/** A puzzle on its way to the goal. It has exactly one solution. */
export interface Draft {
  cells: readonly number[]
  blanks: number
  verdict: Verdict
}

/** What stays the same while one grid is dug. */
export interface Site {
  solution: Sudoku
  orbits: readonly number[][]
  goal: Goal
  assess: Assessor
  random: Random
}

/** The draft to go on with after emptying cells, or nothing if that spoilt the puzzle. */
export type Assessor = (site: Site, dug: Dug) => Draft | undefined

export const assessByLadder: Assessor = ({ goal }, dug) => {
  const verdict = judgeByLadder(dug, goal)
  return verdict && { cells: dug.puzzle.cells, blanks: dug.blanks, verdict }
}

const REFILLED_ORBITS = 3

function fitsRows(cells: readonly number[], size: number, perRow: number): boolean {
  const blanksIn = (row: number) => range(size, row * size).filter((cell) => !cells[cell]).length
  return perRow === size || range(size).every((row) => blanksIn(row) <= perRow)
}

export function refill({ solution }: Site, draft: Draft, returned: readonly number[]): Draft {
  const cells = draft.cells.slice()
  for (const cell of returned) cells[cell] = solution.cells[cell]
  return { cells, blanks: draft.blanks - returned.length, verdict: UNRATED }
}

/** Empties each orbit in turn, unless that spoils the puzzle, until the goal is met. */
function dig(site: Site, start: Draft, orbits: readonly number[][]): Draft {
  const { solution, goal, assess } = site
  const { size } = solution
  // Harder steps seldom show up before the grid is sparse, so that dig goes on, and `trim` follows it.
  const maxBlanks = goal.minRating > MAX_RATING.easy ? Infinity : goal.blanks.max
  let draft = start
  for (const orbit of orbits) {
    const blanks = draft.blanks + orbit.length
    if (blanks > maxBlanks) continue
    const cells = draft.cells.slice()
    for (const cell of orbit) cells[cell] = 0
    const next =
      fitsRows(cells, size, goal.blanks.perRow) &&
      assess(site, { puzzle: { ...solution, cells }, blanks, emptied: orbit })
    if (!next) continue
    draft = next
    if (draft.verdict.isGoal) break
  }
  return draft
}

export function digFresh(site: Site): Draft {
  const full = { cells: site.solution.cells, blanks: 0, verdict: rateAgainst(site.solution, site.goal) }
  return dig(site, full, shuffle([...site.orbits], site.random))
}

/** Gives a few clues back and digs elsewhere first, which leads to a similar puzzle. */
export function digAgain(site: Site, draft: Draft): Draft {
  const orbits = shuffle([...site.orbits], site.random)
  const clues = orbits.filter(([cell]) => draft.cells[cell])
  const refilled = orbits.filter(([cell]) => !draft.cells[cell]).slice(0, REFILLED_ORBITS)
  return dig(site, refill(site, draft, refilled.flat()), [...clues, ...refilled])
}

/** Gives back clues that leave the puzzle as hard as it was, until it has no more blanks than are allowed. */
export function trim(site: Site, start: Draft): Draft {
  const { solution, orbits, goal, random } = site
  let draft = start
  for (const orbit of shuffle([...orbits], random)) {
    if (draft.blanks <= goal.blanks.max) break
    if (draft.cells[orbit[0]]) continue
    const fuller = refill(site, draft, orbit)
    fuller.verdict = rateAgainst({ ...solution, cells: fuller.cells }, goal)
    if (fuller.verdict.isGoal) draft = fuller
  }
  return draft
}
