// For the code of Path in the Vue package.

export type { PathReason } from '../games/path/hint.js'
export { canStep, endOf, outOfTurn, type PathMove, type PathState, type Pieces } from '../games/path/rules.js'
export { pathSettings } from '../games/path/settings.js'
