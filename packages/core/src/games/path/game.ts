import { defineLogicGame } from '../../kit.js'
import { draftPath } from './generator.js'
import { movesToPath, pathHint } from './hint.js'
import { pathLadder } from './ladder.js'
import { pathForm } from './puzzle.js'
import { parsePathMove, pathCompletion, pathRules } from './rules.js'
import { pathSettings } from './settings.js'
import { findPaths } from './solver.js'

/** One line through every cell, which meets the numbers in order. */
export const pathGame = defineLogicGame({
  name: 'path',
  ...pathSettings,
  rules: pathRules,
  completion: pathCompletion,
  parseMove: parsePathMove,
  isHintMove: ({ type }) => type === 'note',
  form: pathForm,
  findSolutions: findPaths,
  ladder: pathLadder,
  draft: draftPath,
  hint: pathHint,
  movesTo: movesToPath,
  secondsPerStep: 2,
})
