import { starsGame } from '@puzzle-widgets/core'
import { defineView } from '../../kit.js'
import { useStarsText } from './messages/text.js'
import StarsBoard from './StarsBoard.vue'
import { useInput } from './useInput.js'

export default defineView({
  game: starsGame,
  useInput,
  Board: StarsBoard,
  help: () => import('./StarsHelp.vue'),
  hasGuidedGame: true,
  hints: () => import('./hints.js'),
  switches: { autoCross: { usual: false, label: (language) => useStarsText(language)('autoCross') } },
  workers: [() => import('./worker.js?worker&inline'), () => import('./worker.js?worker')],
})
