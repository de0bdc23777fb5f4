import {
  CAGE_COMBINATIONS,
  CAGE_LAST_CELL,
  CAGE_MUST_HOLD,
  CAGE_ONE_COMBINATION,
} from './techniques/cages.js'
import { INNIES_OUTIES, RULE_OF_45 } from './techniques/innies-outies.js'
import { LAW_OF_LEFTOVERS } from './techniques/leftovers.js'

/** The techniques that need cages or regions. Sudoku Explainer rates none of them, so their ratings are ours. */
export const CARRIED_TECHNIQUES = [
  CAGE_LAST_CELL,
  CAGE_ONE_COMBINATION,
  RULE_OF_45,
  CAGE_COMBINATIONS,
  CAGE_MUST_HOLD,
  LAW_OF_LEFTOVERS,
  INNIES_OUTIES,
]
