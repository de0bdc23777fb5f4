import { defineLogicGame } from '../../kit.js'
import { draftStars } from './generator.js'
import { movesToStars, starsHint } from './hint.js'
import { starsLadder } from './ladder.js'
import { starsForm } from './puzzle.js'
import { parseStarsMove, starsCompletion, starsRules } from './rules.js'
import { starsSettings } from './settings.js'
import { findStars } from './solver.js'

/** One star in each row, column and region, and no two stars touch. */
export const starsGame = defineLogicGame({
  name: 'stars',
  ...starsSettings,
  rules: starsRules,
  completion: starsCompletion,
  parseMove: parseStarsMove,
  form: starsForm,
  findSolutions: findStars,
  ladder: starsLadder,
  draft: draftStars,
  hint: starsHint,
  movesTo: movesToStars,
  secondsPerStep: 4,
})
