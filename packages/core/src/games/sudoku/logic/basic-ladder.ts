// The foot of the ladder. A bundler keeps a file in one piece, so this one must import no harder technique.

import { ladderOf, type Ladder } from './climb.js'
import { DIRECT_HIDDEN_PAIR } from './techniques/hidden-subsets.js'
import { DIRECT_CLAIMING, DIRECT_POINTING } from './techniques/intersections.js'
import { FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE } from './techniques/singles.js'

/** The techniques up to medium. */
export const BASIC_TECHNIQUES = [
  FULL_HOUSE,
  HIDDEN_SINGLE,
  DIRECT_POINTING,
  DIRECT_CLAIMING,
  DIRECT_HIDDEN_PAIR,
  NAKED_SINGLE,
]

export const BASIC_LADDER: Ladder = /* @__PURE__ */ ladderOf(BASIC_TECHNIQUES)
