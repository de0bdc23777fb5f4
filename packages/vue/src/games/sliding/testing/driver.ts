import { slidingGame } from '@puzzle-widgets/core'
import type { Driver } from '../../../testing/driver.js'
import { TWO_SLIDES } from '../../../testing/puzzles.js'

export default {
  definition: slidingGame,
  puzzle: TWO_SLIDES,
  moves: [(card) => card.cell(7).click(), (card) => card.cell(8).click()],
  keys: [['ArrowLeft'], ['ArrowLeft']],
} satisfies Driver
