import { rectanglesGame } from '@puzzle-widgets/core'
import { defineView } from '../../kit.js'
import RectanglesBoard from './RectanglesBoard.vue'
import { useInput } from './useInput.js'

export default defineView({
  game: rectanglesGame,
  useInput,
  Board: RectanglesBoard,
  help: () => import('./RectanglesHelp.vue'),
  hasGuidedGame: true,
  hints: () => import('./hints.js'),
  workers: [() => import('./worker.js?worker&inline'), () => import('./worker.js?worker')],
})
