import { findAlsXz } from './als.js'
import { BASIC_LADDER } from './basic-ladder.js'
import { findBug } from './bug.js'
import { findAics, findXChains, findXyChains } from './chains.js'
import { findEmptyRectangles } from './empty-rectangles.js'
import { findFinnedFish, findFish } from './fish.js'
import { findForcingChains } from './forcing-chains.js'
import { findDirectHiddenSubsets, findHiddenSubsets } from './hidden-subsets.js'
import { findClaiming, findPointing } from './intersections.js'
import { findNakedSubsets } from './naked-subsets.js'
import { findRemotePairs } from './remote-pairs.js'
import type { Ladder } from './rung.js'
import { findKites, findSkyscrapers, findTurbotFish } from './turbots.js'
import { findUniqueRectangles } from './unique-rectangles.js'
import { findWWings, findXyWings, findXyzWings } from './wings.js'

/**
 * Every rung. Up to 5.6 the ratings are Sudoku Explainer's. From 6.5, where it tells only chains apart, a
 * special case stands before the pattern that includes it, or no puzzle would ever need it.
 */
export const LADDER: Ladder = /* @__PURE__ */ BASIC_LADDER.concat([
  {
    technique: 'direct-hidden-triple',
    rating: 2.5,
    find: (grid, report) => findDirectHiddenSubsets(grid, 3, report),
  },
  { technique: 'pointing', rating: 2.6, find: findPointing },
  { technique: 'claiming', rating: 2.8, find: findClaiming },
  { technique: 'naked-pair', rating: 3.0, find: (grid, report) => findNakedSubsets(grid, 2, report) },
  { technique: 'x-wing', rating: 3.2, find: (grid, report) => findFish(grid, 2, report) },
  { technique: 'hidden-pair', rating: 3.4, find: (grid, report) => findHiddenSubsets(grid, 2, report) },
  { technique: 'naked-triple', rating: 3.6, find: (grid, report) => findNakedSubsets(grid, 3, report) },
  { technique: 'swordfish', rating: 3.8, find: (grid, report) => findFish(grid, 3, report) },
  { technique: 'hidden-triple', rating: 4.0, find: (grid, report) => findHiddenSubsets(grid, 3, report) },
  { technique: 'xy-wing', rating: 4.2, find: findXyWings },
  { technique: 'xyz-wing', rating: 4.4, find: findXyzWings },
  { technique: 'unique-rectangle', rating: 4.5, find: findUniqueRectangles },
  { technique: 'naked-quad', rating: 5.0, find: (grid, report) => findNakedSubsets(grid, 4, report) },
  { technique: 'jellyfish', rating: 5.2, find: (grid, report) => findFish(grid, 4, report) },
  { technique: 'hidden-quad', rating: 5.4, find: (grid, report) => findHiddenSubsets(grid, 4, report) },
  { technique: 'bug', rating: 5.6, find: findBug },
  { technique: 'remote-pair', rating: 6.5, find: findRemotePairs },
  { technique: 'skyscraper', rating: 6.6, find: findSkyscrapers },
  { technique: 'two-string-kite', rating: 6.6, find: findKites },
  { technique: 'turbot-fish', rating: 6.6, find: findTurbotFish },
  { technique: 'empty-rectangle', rating: 6.7, find: findEmptyRectangles },
  { technique: 'finned-fish', rating: 6.7, find: findFinnedFish },
  { technique: 'x-chain', rating: 6.8, find: findXChains },
  { technique: 'w-wing', rating: 6.8, find: findWWings },
  { technique: 'xy-chain', rating: 6.9, find: findXyChains },
  { technique: 'aic', rating: 7.0, find: findAics },
  { technique: 'als-xz', rating: 7.5, find: findAlsXz },
  { technique: 'forcing-chain', rating: 8.0, find: findForcingChains },
])

/** The rating of a puzzle that the ladder cannot finish. */
export const BEYOND_LADDER = 10
