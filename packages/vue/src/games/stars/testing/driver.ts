import { starsGame } from '@puzzle-widgets/core'
import type { Driver } from '../../../testing/driver.js'

export default {
  definition: starsGame,
  puzzle: 'ABCC/ACCC/ADDC/ADDD',
  moves: [
    (card) => card.cell(0).click(),
    async (card) => {
      for (const cell of [1, 1, 7, 7, 8, 8, 14, 14]) await card.cell(cell).click()
    },
  ],
  keys: [
    ['x'],
    [
      'ArrowRight',
      's',
      'ArrowDown',
      'End',
      's',
      'ArrowDown',
      'Home',
      's',
      'ArrowDown',
      'End',
      'ArrowLeft',
      's',
    ],
  ],
} satisfies Driver
