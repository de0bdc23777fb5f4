import type { GameDefinition, With } from '../../game/definition.js'
import { PuzzleError } from '../../game/errors.js'
import { sidesOf, type BoardSize } from '../../game/settings.js'
import { checkBoard, type SlidingPuzzle } from './board.js'
import { formatSliding, parseSliding } from './notation.js'
import { slidingCompletion, slidingRules, type SlidingState } from './rules.js'
import { checkSize, slidingSettings, type SlidingSettings } from './settings.js'
import { generateSliding } from './shuffle.js'
import { checkSolvable } from './solvability.js'

const shapeOf = (size?: BoardSize) => (size === undefined ? {} : sidesOf(checkSize('size', size)))

/** The sliding puzzle without its solver. */
export const slidingBasics: With<
  GameDefinition<SlidingSettings, SlidingPuzzle, SlidingState, number>,
  'dailySettings'
> = {
  name: 'sliding',
  ...slidingSettings,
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
