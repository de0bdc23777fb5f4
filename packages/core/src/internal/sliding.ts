// For the sliding puzzle's own code in the Vue package.

export { slidingBasics } from '../games/sliding/basics.js'
export { checkBoard } from '../games/sliding/board.js'
export { runFrom, tileGoing, type Direction, type Run } from '../games/sliding/moves.js'
export { rowsBelowGap, mendBySwap } from '../games/sliding/solvability.js'
export { slidingSettings } from '../games/sliding/settings.js'
