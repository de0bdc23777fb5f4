import { sudokuGame } from '@puzzle-widgets/core'
import type { Driver } from '../../../testing/driver.js'
import { solvedExcept } from '../../../testing/puzzles.js'

const enter = (cell: number, digit: number) => async (card) => {
  await card.cell(cell).click()
  await card.root.locator(`[data-keypad] [data-digit="${digit}"]`).click()
}

export default {
  definition: sudokuGame,
  puzzle: solvedExcept(0, 2),
  moves: [enter(0, 5), enter(2, 4)],
  keys: [['5'], ['ArrowRight', 'ArrowRight', '4']],
} satisfies Driver
