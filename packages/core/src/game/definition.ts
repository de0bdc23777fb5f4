import type { BotStrength } from './opponents.js'
import type { Seed } from './random.js'
import type { Action, Rules } from './rules.js'
import type { Difficulty, GameSettings, Pickable } from './settings.js'

/**
 * What it takes to play a puzzle of a game. A game with a large generator or solver exports this part by
 * itself, so that a page can leave the rest to a worker.
 */
export interface GameBasics<
  Settings extends GameSettings = GameSettings,
  Puzzle = unknown,
  State = unknown,
  Move = unknown,
> extends Pickable<Settings> {
  /** Saves, results and rooms are stored under it. */
  name: string
  rules: Rules<Puzzle, State, Move>
  /** How much is done, from 0 to 1. Rivals see it, so it must not tell right guesses from wrong ones. */
  completion(state: State, puzzle: Puzzle): number
  /** With the level, this decides which results are compared. */
  category(puzzle: Puzzle): { rows: number; cols: number; variant?: string }
  /** For records. Without it, each move of the log counts once. */
  countMoves?(state: State): number
  /** Without it, the game cannot be raced. */
  race?: {
    /** Without it, every offered size is raced. */
    sizes?: readonly number[]
    /** Whether a move is one that only a hint makes. */
    forbids?(move: Move): boolean
  }
}

/** All that the card, the records, the bot, races and the server know of a game. */
export interface GameDefinition<
  Settings extends GameSettings = GameSettings,
  Puzzle = unknown,
  State = unknown,
  Move = unknown,
> extends GameBasics<Settings, Puzzle, State, Move> {
  /** The same settings and seed give the same puzzle. */
  generate(options: Partial<Settings> & { seed?: Seed }): Puzzle
  /** A plain copy of a puzzle that is given as an object or as text. `settings` say what a text leaves open. */
  parsePuzzle(value: unknown, settings?: Partial<Settings>): Puzzle
  /** Throws if a well-formed puzzle cannot be won. */
  checkSolvable?(puzzle: Puzzle): void
  /** The level of a puzzle that the host gives. Without it, such a puzzle has none. */
  grade?(puzzle: Puzzle): { difficulty: Difficulty }
  /** A copy of a move from outside, with its known fields only. Whether it fits a board is for the rules to say. */
  parseMove(value: unknown): Move
  /** Text that `parsePuzzle` reads. It gives the card sharing. */
  format?(puzzle: Puzzle): string
  /** It gives the card hints, the solution and a bot. `best` may take longer to find a shorter way. */
  movesToWin?(state: State, effort: 'fast' | 'best'): Move[]
  /** A bot that paces itself better than one that follows `movesToWin`. Its game is the same each time. */
  playBot?(puzzle: Puzzle, strength: BotStrength): Action<Move>[]
}

/** A definition that is known to have some of the optional parts. */
export type With<Game, Parts extends keyof Game> = Game & Required<Pick<Game, Parts>>
