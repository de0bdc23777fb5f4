import { computed } from 'vue'
import { useElapsed } from './useElapsed.js'
import type { Setup } from './round.js'
import type { Game } from './useGame.js'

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
