import { defineLogicGame } from '../../kit.js'
import { draftRectangles } from './generator.js'
import { movesToRectangles, rectanglesHint } from './hint.js'
import { rectanglesLadder } from './ladder.js'
import { rectanglesForm } from './puzzle.js'
import { parseRectanglesMove, rectanglesCompletion, rectanglesRules } from './rules.js'
import { rectanglesSettings } from './settings.js'
import { findTilings } from './solver.js'

/** Rectangles tile the board, and each suits the one clue that it holds. */
export const rectanglesGame = defineLogicGame({
  name: 'rectangles',
  ...rectanglesSettings,
  rules: rectanglesRules,
  completion: rectanglesCompletion,
  parseMove: parseRectanglesMove,
  isHintMove: ({ type }) => type === 'note',
  form: rectanglesForm,
  findSolutions: findTilings,
  ladder: rectanglesLadder,
  draft: draftRectangles,
  hint: rectanglesHint,
  movesTo: movesToRectangles,
  secondsPerStep: 3.5,
})
