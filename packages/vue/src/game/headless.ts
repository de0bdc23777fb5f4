import { invalidOption } from '@puzzle-widgets/core/internal'
import { computed } from 'vue'
import type { Setup } from './setup.js'
import { useElapsed } from './useElapsed.js'
import type { AnyGame, Game } from './useGame.js'

type Public =
  'status' | 'state' | 'paused' | 'moves' | 'hints' | 'canUndo' | 'canRedo' | 'play' | 'undo' | 'redo'

/** The part of a game that every headless composable makes public. */
export function headless<S extends Setup<unknown>, State, Move>(
  game: Pick<Game<S, State, Move>, Public> & AnyGame,
) {
  const {
    status,
    state,
    paused,
    moves,
    hints,
    canUndo,
    canRedo,
    play,
    undo,
    redo,
  }: Pick<Game<S, State, Move>, Public> = game
  return {
    status,
    state,
    paused,
    moves,
    hints,
    canUndo,
    canRedo,
    elapsed: useElapsed(game),
    error: computed(() => game.notice.value?.error ?? game.saving.warning.value),
    play,
    undo,
    redo,
    restart: () => void game.restart(),
  }
}

// Keyed by `play`, which stays the same when a host spreads a game or makes it reactive.
const wholeGames = new WeakMap<object, AnyGame>()

/** Lets the parts reach what a headless game does not make public. */
export const linkToParts = <Whole extends AnyGame>(game: Whole): void => void wholeGames.set(game.play, game)

export function wholeGameOf<Whole>(given: { play: object }, name: string, composable: string): Whole {
  const game = wholeGames.get(given?.play)
  if (game?.name !== name) throw invalidOption('game', given, `what ${composable}() returns`)
  return game as Whole
}
