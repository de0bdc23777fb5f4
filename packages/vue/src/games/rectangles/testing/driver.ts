import { rectanglesGame } from '@puzzle-widgets/core'
import type { Driver } from '../../../testing/driver.js'

const tapping =
  (...cells: number[]) =>
  async (card) => {
    for (const cell of cells) await card.cell(cell).click()
  }

export default {
  definition: rectanglesGame,
  puzzle: '3w . ./. 6 ./. . .',
  moves: [tapping(0, 2), tapping(3, 8)],
  keys: [
    ['Enter', 'End', 'Enter'],
    ['ArrowDown', 'Enter', 'ArrowDown', 'Home', 'Enter'],
  ],
} satisfies Driver
