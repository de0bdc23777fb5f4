// What a game of one's own is built from. docs/kit.md describes each name.

export { onWeekday } from './game/daily.js'
export { PuzzleError } from './game/errors.js'
export { createRandom, pick, shuffle, type Random } from './game/random.js'
export { range } from './game/range.js'
export type { Rules } from './game/rules.js'
export { parseSettings } from './game/settings.js'

export {
  columnOf,
  distanceBetween,
  isConnected,
  linesOf,
  neighboursOf,
  rowOf,
  type Pair,
} from './grid/cells.js'
export {
  invalidMove,
  invalidPuzzle,
  isCell,
  placeName,
  readNumbers,
  readPairs,
  readSize,
} from './grid/input.js'
export { climb, nextStep, type Ladder, type Level, type Technique } from './grid/ladder.js'
export { defineLogicGame, type Hint, type LogicGame, type LogicSettings } from './grid/logic-game.js'
export type { PuzzleForm } from './grid/read-puzzle.js'
export { writeGrid, type GridText } from './grid/text.js'
