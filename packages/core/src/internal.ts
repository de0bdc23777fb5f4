// Shared with this project's other packages, which pin core's exact version. Not public: it may change.

export { integerIn, oneOf, quote } from './game/options.js'
export { range } from './game/range.js'

export { digitBit, digitsIn, digitSymbol } from './sudoku/digits.js'
export { generateBasicSudoku } from './sudoku/generate-basic.js'
export { toSudoku } from './sudoku/input.js'
export { findSolutions } from './sudoku/solve.js'
export { MAX_COLLECTION_TEXT } from './sudoku/text/parse.js'
export { DIFFICULTIES, SIZES, VARIANTS } from './sudoku/types.js'
export { boxShape, geometryOf } from './sudoku/units.js'

export { checkBoard, checkSide, isGoal } from './sliding/board.js'
export { runFrom, tileGoing, type Direction, type Run } from './sliding/moves.js'
export { checkSolvable, rowsBelowGap, swapLastTiles, swapTiles } from './sliding/solvability.js'
