import { GAMES } from '../games/index.js'

/** A plain, independent account of one logic game. It is the default export of `games/NAME/testing/game.oracle.ts`. */
export interface Oracle {
  /** No solution, the only one, or any two. */
  solutions(puzzle): unknown[]
  /** Whether a step of `explain` agrees with the solution. */
  isSound(step, solution): boolean
  /** The puzzle with one clue changed or taken away, which may leave it any number of solutions. */
  tamper(puzzle, random): unknown
  /** Any move that a player could make. */
  anyMove(state, random): unknown
  /** Whether a state has something that the solution does not. */
  hasMistake(state, solution): boolean
  /** The levels that a puzzle may have, by the hardest step that a data file says it `needs`. */
  levels: Record<string, string[]>
}

/** The games of the list that have a ladder of techniques, each with its oracle. */
export const LOGIC_GAMES: { name: string; game; oracle: Oracle }[] = await Promise.all(
  GAMES.filter((game) => 'explain' in game).map(async (game) => ({
    name: game.name,
    game,
    oracle: (await import(`../games/${game.name}/testing/game.oracle.ts`)).default,
  })),
)
