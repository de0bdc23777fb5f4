import { BASIC_TECHNIQUES } from './basic-ladder.js'
import { CARRIED_TECHNIQUES } from './carried-ladder.js'
import { ladderOf, techniquesOn, type Ladder } from './climb.js'
import { ALS_XZ } from './techniques/als.js'
import { ALS_XY_WING } from './techniques/als-xy-wings.js'
import { BUG } from './techniques/bug.js'
import { CASE_SPLIT } from './techniques/case-splits.js'
import { AIC, X_CHAIN, XY_CHAIN } from './techniques/chains.js'
import { SIMPLE_COLORING } from './techniques/coloring.js'
import { EMPTY_RECTANGLE } from './techniques/empty-rectangles.js'
import { FINNED_FISH, JELLYFISH, SWORDFISH, X_WING } from './techniques/fish.js'
import { FORCING_CHAIN } from './techniques/forcing-chains.js'
import { HIDDEN_RECTANGLE } from './techniques/hidden-rectangles.js'
import {
  CLAIMING,
  DIRECT_HIDDEN_TRIPLE,
  HIDDEN_PAIR,
  HIDDEN_QUAD,
  HIDDEN_TRIPLE,
  POINTING,
} from './techniques/harder-forms.js'
import { GROUPED_AIC, NICE_LOOP } from './techniques/loops.js'
import { NAKED_PAIR, NAKED_QUAD, NAKED_TRIPLE } from './techniques/naked-subsets.js'
import { REMOTE_PAIR } from './techniques/remote-pairs.js'
import { SUE_DE_COQ } from './techniques/sue-de-coq.js'
import { SKYSCRAPER, TURBOT_FISH, TWO_STRING_KITE } from './techniques/turbots.js'
import { UNIQUE_RECTANGLE } from './techniques/unique-rectangles.js'
import { W_WING, XY_WING, XYZ_WING } from './techniques/wings.js'

/**
 * The techniques from hard up. Of two with one rating, the first here is tried first. Up to 5.6 the ratings are
 * Sudoku Explainer's. From 6.5, where it tells only chains apart, a special case stands before the pattern that
 * includes it, or no puzzle would ever need it.
 */
const HARDER_TECHNIQUES = [
  DIRECT_HIDDEN_TRIPLE,
  POINTING,
  CLAIMING,
  NAKED_PAIR,
  X_WING,
  HIDDEN_PAIR,
  NAKED_TRIPLE,
  SWORDFISH,
  HIDDEN_TRIPLE,
  XY_WING,
  XYZ_WING,
  UNIQUE_RECTANGLE,
  NAKED_QUAD,
  JELLYFISH,
  HIDDEN_QUAD,
  BUG,
  REMOTE_PAIR,
  SKYSCRAPER,
  TWO_STRING_KITE,
  TURBOT_FISH,
  EMPTY_RECTANGLE,
  FINNED_FISH,
  X_CHAIN,
  W_WING,
  XY_CHAIN,
  AIC,
  ALS_XZ,
  FORCING_CHAIN,
]

/** These spare a solver harder steps. Levels are made without them, so that a seed keeps its puzzle. */
const SHORTCUTS = [HIDDEN_RECTANGLE, SIMPLE_COLORING, NICE_LOOP, SUE_DE_COQ, GROUPED_AIC, ALS_XY_WING]

export type Technique =
  | (
      typeof BASIC_TECHNIQUES | typeof CARRIED_TECHNIQUES | typeof HARDER_TECHNIQUES | typeof SHORTCUTS
    )[number]['name']
  | typeof CASE_SPLIT.name

/** The ladder on which puzzles are made, and which the bot climbs. */
export const LADDER: Ladder<Technique> = /* @__PURE__ */ ladderOf<Technique>(
  BASIC_TECHNIQUES,
  CARRIED_TECHNIQUES,
  HARDER_TECHNIQUES,
)

/** Every pattern. Puzzles are graded on this. */
export const PATTERN_LADDER: Ladder<Technique> = /* @__PURE__ */ ladderOf<Technique>(
  BASIC_TECHNIQUES,
  CARRIED_TECHNIQUES,
  HARDER_TECHNIQUES,
  SHORTCUTS,
)

/** With the last resort. Given several solutions it would search long for nothing, so it is for those with one. */
export const FULL_LADDER: Ladder<Technique> = /* @__PURE__ */ ladderOf<Technique>(
  BASIC_TECHNIQUES,
  CARRIED_TECHNIQUES,
  HARDER_TECHNIQUES,
  SHORTCUTS,
  [CASE_SPLIT],
)

export const ladderFor = (unique: boolean): Ladder<Technique> => (unique ? FULL_LADDER : PATTERN_LADDER)

/** Every technique's name, from the easiest to the hardest. */
export const TECHNIQUES: readonly Technique[] = /* @__PURE__ */ techniquesOn(FULL_LADDER)

/** The rating of a puzzle that patterns cannot finish, which is also that of a case split. */
export const BEYOND_LADDER = 10
