import type { Host } from './host.js'
import { solvedExcept, TWO_SLIDES } from './puzzles.js'

/** The two named widgets, two moves from their end, for tests of the card itself. The browser tests use these too. */
export const SHORT_GAMES = {
  async sudoku(host: Host, props = {}) {
    const card = await host.sudoku({ puzzle: solvedExcept(2, 40), ...props })
    return { card, start: () => card.enter({ cell: 2, digit: 4 }), win: () => card.win() }
  },
  async sliding(host: Host, props = {}) {
    const card = await host.sliding({ puzzle: TWO_SLIDES, ...props })
    return { card, start: () => card.push(7), win: () => card.win() }
  },
}
