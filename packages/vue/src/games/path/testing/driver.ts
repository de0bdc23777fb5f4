import { pathGame } from '@puzzle-widgets/core'
import type { Driver } from '../../../testing/driver.js'

export default {
  definition: pathGame,
  puzzle: '1.2/.../3.4',
  moves: [
    (card) => card.cell(2).click(),
    async (card) => {
      for (const cell of [5, 3, 6, 8]) await card.cell(cell).click()
    },
  ],
  keys: [
    ['ArrowRight'],
    ['Right', 'Down', 'Left', 'Left', 'Down', 'Right', 'Right'].map((side) => `Arrow${side}`),
  ],
} satisfies Driver
