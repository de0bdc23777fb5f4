import { balanceGame } from '@puzzle-widgets/core'
import { defineView } from '../../kit.js'
import BalanceBoard from './BalanceBoard.vue'
import { useInput } from './useInput.js'

export default defineView({
  game: balanceGame,
  useInput,
  Board: BalanceBoard,
  help: () => import('./BalanceHelp.vue'),
  hasGuidedGame: true,
  hints: () => import('./hints.js'),
  workers: [() => import('./worker.js?worker&inline'), () => import('./worker.js?worker')],
})
