// The forms above medium of techniques on the basic ladder. Apart, they stay out of the first download.

import { findDirectHiddenSubsets, findHiddenSubsets } from './hidden-subsets.js'
import { findClaiming, findPointing } from './intersections.js'
import type { TechniqueDescriptor } from './technique.js'

export const POINTING: TechniqueDescriptor<'pointing'> = {
  name: 'pointing',
  rungs: [{ rating: 2.6, find: findPointing }],
  practice: {
    sizes: { classic: [6, 9, 12, 16], diagonal: [6, 9, 12, 16], jigsaw: [6, 9] },
    rareIfSymmetric: { classic: [6], diagonal: [6] },
  },
}

export const CLAIMING: TechniqueDescriptor<'claiming'> = {
  name: 'claiming',
  rungs: [{ rating: 2.8, find: findClaiming }],
  practice: { sizes: { classic: [9, 12, 16], diagonal: [6, 9, 12, 16], jigsaw: [6, 9] } },
}

export const DIRECT_HIDDEN_TRIPLE: TechniqueDescriptor<'direct-hidden-triple'> = {
  name: 'direct-hidden-triple',
  rungs: [{ rating: 2.5, find: (grid, report) => findDirectHiddenSubsets(grid, 3, report) }],
  practice: { sizes: { classic: [9, 12, 16], latin: [9, 12, 16], diagonal: [9, 12, 16] } },
}

export const HIDDEN_PAIR: TechniqueDescriptor<'hidden-pair'> = {
  name: 'hidden-pair',
  rungs: [{ rating: 3.4, find: (grid, report) => findHiddenSubsets(grid, 2, report) }],
  practice: { sizes: { classic: [9, 12, 16], latin: [9, 12, 16], diagonal: [6, 9, 12, 16] } },
}

export const HIDDEN_TRIPLE: TechniqueDescriptor<'hidden-triple'> = {
  name: 'hidden-triple',
  rungs: [{ rating: 4.0, find: (grid, report) => findHiddenSubsets(grid, 3, report) }],
  practice: { sizes: { classic: [9, 12], latin: [12], diagonal: [9, 12] } },
}

export const HIDDEN_QUAD: TechniqueDescriptor<'hidden-quad'> = {
  name: 'hidden-quad',
  rungs: [{ rating: 5.4, find: (grid, report) => findHiddenSubsets(grid, 4, report) }],
}
