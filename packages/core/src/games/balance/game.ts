import { defineLogicGame } from '../../kit.js'
import { draftBalance } from './generator.js'
import { balanceHint, movesToBalance } from './hint.js'
import { balanceLadder } from './ladder.js'
import { balanceForm } from './puzzle.js'
import { balanceCompletion, balanceRules, parseBalanceMove } from './rules.js'
import { balanceSettings } from './settings.js'
import { findFillings } from './solver.js'

/** Each line is half circles and half diamonds, with no three alike in a row. */
export const balanceGame = defineLogicGame({
  name: 'balance',
  ...balanceSettings,
  rules: balanceRules,
  completion: balanceCompletion,
  parseMove: parseBalanceMove,
  form: balanceForm,
  findSolutions: findFillings,
  ladder: balanceLadder,
  draft: draftBalance,
  hint: balanceHint,
  movesTo: movesToBalance,
  secondsPerStep: 2.2,
})
