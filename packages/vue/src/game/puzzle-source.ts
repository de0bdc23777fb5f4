import { PuzzleError, type GameDefinition, type GameSettings, type Seed } from '@puzzle-widgets/core'
import type { Setup } from './setup.js'

/** An answer that may need a worker or a download. */
export type Later<T> = T | Promise<T>

/** Keeps an answer that is there at once from waiting for a turn of the event loop. */
export const andThen = <T, Next>(answer: Later<T>, next: (value: T) => Later<Next>): Later<Next> =>
  answer instanceof Promise ? answer.then(next) : next(answer)

/** Where a card's puzzles come from, each with the rest of its game's setup. */
export interface PuzzleSource<S extends Setup<unknown>, Choice = GameSettings> {
  /** The settings in `choice` have been checked. */
  generate(choice: Choice & { seed?: Seed; daily?: string }, signal: AbortSignal): Later<S>
  /** Takes a puzzle from the host or the player. `show` puts it on the board, in case it is then refused. */
  adopt(
    input: unknown,
    settings: GameSettings,
    show: (puzzle: S['puzzle']) => void,
    signal: AbortSignal,
  ): Later<S>
}

export function checkPlayable<Puzzle>(
  game: Pick<GameDefinition<GameSettings, Puzzle>, 'rules' | 'checkSolvable'>,
  puzzle: Puzzle,
): void {
  game.checkSolvable?.(puzzle)
  if (game.rules.isSolved(game.rules.start(puzzle)))
    throw new PuzzleError('already-solved', 'The puzzle is already solved.')
}

export type Generate<Puzzle> = (options: GameSettings & { seed?: Seed }, signal: AbortSignal) => Later<Puzzle>

/** Puzzles from a definition. By default they are made on the main thread. */
export const puzzlesFrom = <Puzzle>(
  game: GameDefinition<GameSettings, Puzzle>,
  generate: Generate<Puzzle> = (options) => game.generate(options),
): PuzzleSource<Setup<Puzzle>> => ({
  generate: (choice, signal) =>
    andThen(generate(choice, signal), (puzzle) => ({ puzzle, difficulty: choice.difficulty })),
  adopt(input, settings, show) {
    const puzzle = game.parsePuzzle(input, settings)
    show(puzzle)
    checkPlayable(game, puzzle)
    return { puzzle, ...(game.grade && { difficulty: game.grade(puzzle).difficulty }) }
  },
})
