import { findDirectHiddenSubsets } from './hidden-subsets.js'
import { findDirectClaiming, findDirectPointing } from './intersections.js'
import type { Ladder } from './rung.js'
import { findEasyHiddenSingles, findFullHouses, findLineHiddenSingles, findNakedSingles } from './singles.js'

/** The rungs up to medium. They are apart from the rest so that a first board loads no harder technique. */
export const BASIC_LADDER: Ladder = [
  { technique: 'full-house', rating: 1.0, find: findFullHouses },
  { technique: 'hidden-single', rating: 1.2, find: findEasyHiddenSingles },
  { technique: 'hidden-single', rating: 1.5, find: findLineHiddenSingles },
  { technique: 'direct-pointing', rating: 1.7, find: findDirectPointing },
  { technique: 'direct-claiming', rating: 1.9, find: findDirectClaiming },
  {
    technique: 'direct-hidden-pair',
    rating: 2.0,
    find: (grid, report) => findDirectHiddenSubsets(grid, 2, report),
  },
  { technique: 'naked-single', rating: 2.3, find: findNakedSingles },
]
