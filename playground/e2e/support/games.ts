import type { Card } from './card.js'
import type { Host, Props } from './host.js'
import { solvedExcept, TWO_SLIDES } from './puzzles.js'

interface ShortGame {
  card: Card
  start(): Promise<void>
  win(): Promise<void>
}

/** Each game two moves from its end, for what both must do alike. */
export const SHORT_GAMES: Record<string, (host: Host, props?: Props) => Promise<ShortGame>> = {
  async sudoku(host, props) {
    const card = await host.sudoku({ puzzle: solvedExcept(2, 40), ...props })
    return { card, start: () => card.enter({ cell: 2, digit: 4 }), win: () => card.win() }
  },
  async sliding(host, props) {
    const card = await host.sliding({ puzzle: TWO_SLIDES, ...props })
    return { card, start: () => card.push(7), win: () => card.win() }
  },
}
