import { BASIC_LADDER } from './basic-ladder.js'
import { findDirectHiddenSubsets } from './hidden-subsets.js'
import { findClaiming, findPointing } from './intersections.js'
import type { Ladder } from './rung.js'

export const LADDER: Ladder = /* @__PURE__ */ BASIC_LADDER.concat([
  {
    technique: 'direct-hidden-triple',
    rating: 2.5,
    find: (grid, report) => findDirectHiddenSubsets(grid, 3, report),
  },
  { technique: 'pointing', rating: 2.6, find: findPointing },
  { technique: 'claiming', rating: 2.8, find: findClaiming },
])
