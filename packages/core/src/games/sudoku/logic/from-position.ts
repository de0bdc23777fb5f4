// Steps from a position that is known to be sound, in a well-formed puzzle.

import type { Candidate, Sudoku } from '../model/puzzle.js'
import { createGridWithout } from './candidates/eliminated.js'
import { ladderOf } from './climb.js'
import { FULL_LADDER, type Technique } from './ladder.js'
import { stepsOn, type Step } from './step.js'
import { FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE } from './techniques/singles.js'

const SINGLES = /* @__PURE__ */ ladderOf<Technique>([FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE])

/** The digits that plain singles give, one after another, until something harder is needed. */
export function findSingles(board: Sudoku, eliminated: readonly Candidate[]): Candidate[] {
  return [...stepsOn(createGridWithout(board, eliminated, false), SINGLES)].flatMap((step) => step.placements)
}

/** The rest of the explanation of a puzzle with one solution. Each step is worked out when it is asked for. */
export function explainFrom(board: Sudoku, eliminated: readonly Candidate[]): Generator<Step> {
  return stepsOn(createGridWithout(board, eliminated, true), FULL_LADDER)
}
