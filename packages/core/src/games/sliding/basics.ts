import type { GameDefinition } from '../../game/definition.js'
import { PuzzleError } from '../../game/errors.js'
import { sidesOf, type BoardSize } from '../../game/settings.js'
import { checkBoard, checkSide, type SlidingPuzzle } from './board.js'
import { formatSliding, parseSliding } from './notation.js'
import { slidingCompletion, slidingRules, type SlidingState } from './rules.js'
import { generateSliding } from './shuffle.js'
import { checkSolvable } from './solvability.js'

export interface SlidingSettings {
  size: BoardSize
}

function checkSize(option: string, size: unknown): BoardSize {
  if (typeof size !== 'object') return checkSide(option, size)
  const { rows, cols } = Object(size)
  return { rows: checkSide(`${option}.rows`, rows), cols: checkSide(`${option}.cols`, cols) }
}

const shapeOf = (size?: BoardSize) => (size === undefined ? {} : sidesOf(checkSize('size', size)))

/** The sliding puzzle without its solver. */
export const slidingBasics: GameDefinition<SlidingSettings, SlidingPuzzle, SlidingState, number> = {
  name: 'sliding',
  settings: { size: { usual: 4, offered: [3, 4, 5, 6, 7, 8, 9, 10], check: checkSize } },
  rules: slidingRules,
  completion: (state, puzzle) => slidingCompletion(puzzle, state),
  category: ({ rows, cols }) => ({ rows, cols }),
  countMoves: ({ moves }) => moves,
  race: {},
  generate: ({ size, seed }) => generateSliding({ ...shapeOf(size), seed }),
  parsePuzzle(value, { size } = {}) {
    if (typeof value === 'string') return parseSliding(value, shapeOf(size))
    const board = value as SlidingPuzzle
    checkBoard(board)
    return { rows: board.rows, cols: board.cols, tiles: [...board.tiles] }
  },
  checkSolvable,
  parseMove(value) {
    if (typeof value === 'number') return value
    throw new PuzzleError('invalid-move', 'A move is the number of a tile.')
  },
  format: formatSliding,
}
