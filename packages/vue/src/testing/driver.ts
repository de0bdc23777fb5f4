import type { GameDefinition } from '@puzzle-widgets/core'
import type { Card } from './card.js'

/**
 * How the suites for every game play one of them. It is the default export of `games/NAME/testing/driver.ts`.
 * The browser tests use it too, so it imports only core, and uses only what both kinds of `Card` have.
 */
export interface Driver {
  definition: GameDefinition
  /** For the `puzzle` prop. It is a few moves from its end. */
  puzzle: string | object
  /** By pointer: one move, and then all the rest. */
  moves: [(card: Card) => Promise<void>, (card: Card) => Promise<void>]
  /** The same by keys, pressed one after another from the board's first tab stop. */
  keys: [string[], string[]]
}

export const lackOfDriver = (game: string) =>
  new Error(
    `The game "${game}" has no test driver. Add packages/vue/src/games/${game}/testing/driver.ts, ` +
      'as packages/vue/src/testing/driver.ts describes.',
  )
