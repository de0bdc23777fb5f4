// For the code of Stars in the Vue package.

export type { StarsStep, Units } from '../games/stars/ladder.js'
export { cellsOfRegion } from '../games/stars/puzzle.js'
export {
  clashOf,
  ruledOutIn,
  starsIn,
  type StarsMark,
  type StarsMove,
  type StarsState,
} from '../games/stars/rules.js'
export { starsSettings } from '../games/stars/settings.js'
