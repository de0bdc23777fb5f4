import { percentOf } from '@puzzle-widgets/core/internal'
import { computed } from 'vue'
import type { AnyGameCard } from './useGameCard.js'

/** What every game's template ref offers. Like the toolbar, it changes no board that a panel or a playback hides. */
export function handleOf({ game, features, history, canUndo, canRedo, focus, ...card }: AnyGameCard) {
  return {
    undo: () => canUndo.value && history.undo(),
    redo: () => canRedo.value && history.redo(),
    hint: () => card.activate('hints'),
    askNewGame: card.askNewGame,
    toggleFullscreen: () => void card.activate('fullscreen'),
    focus: focus.focus,
    status: game.status,
    progress: computed(() => {
      const [setup, state] = [game.setup.value, game.state.value]
      return setup
        ? percentOf(game.definition.completion(state, setup.puzzle), game.status.value === 'won')
        : 0
    }),
    canUndo,
    canRedo,
    canHint: computed(() => card.playable.value && features.isOn('hints')),
  }
}
