import { invalidOption } from '@puzzle-widgets/core/internal'
import { computed } from 'vue'
import type { Setup } from './setup.js'
import type { GameName } from './options.js'
import { useElapsed } from './useElapsed.js'
import type { AnyGame, Game } from './useGame.js'

/** The part of a game that `useSudoku` and `useSlidingPuzzle` both make public. */
export function headless<S extends Setup<unknown>, State, Move>(game: Game<S, State, Move>) {
  const { status, state, paused, moves, hints, canUndo, canRedo, play, undo, redo } = game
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
const wholeGames = new WeakMap<object, { game: AnyGame }>()

/** Lets the parts reach what a headless game does not make public. */
export const linkToParts = <Whole extends { game: AnyGame }>(whole: Whole): void =>
  void wholeGames.set(whole.game.play, whole)

export function wholeGameOf<Whole>(given: { play: object }, name: GameName, composable: string): Whole {
  const whole = wholeGames.get(given?.play)
  if (whole?.game.name !== name) throw invalidOption('game', given, `what ${composable}() returns`)
  return whole as Whole
}
