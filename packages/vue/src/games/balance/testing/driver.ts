import { balanceGame } from '@puzzle-widgets/core'
import type { Driver } from '../../../testing/driver.js'

export default {
  definition: balanceGame,
  puzzle: '..12/2112/1221/2121/differ: r1c1-r1c2',
  moves: [
    (card) => card.cell(0).click(),
    async (card) => {
      for (const cell of [1, 1]) await card.cell(cell).click()
    },
  ],
  keys: [['1'], ['ArrowRight', '2']],
} satisfies Driver
