import { pathGame } from '@puzzle-widgets/core'
import { defineView } from '../../kit.js'
import PathBoard from './PathBoard.vue'
import { useInput } from './useInput.js'

export default defineView({
  game: pathGame,
  useInput,
  Board: PathBoard,
  help: () => import('./PathHelp.vue'),
  hasGuidedGame: true,
  hints: () => import('./hints.js'),
  workers: [() => import('./worker.js?worker&inline'), () => import('./worker.js?worker')],
})
