import type { PuzzleError } from '@puzzle-widgets/core'
import { oneOf } from '@puzzle-widgets/core/internal'
import { provideLanguage } from '../locales/language.js'
import { withAppDefaults } from './defaults.js'
import type { AppearanceProps, CompleteEvent, GameCallbacks, MoveEvent, StartEvent } from './options.js'
import { provideCard } from './useCard.js'

const THEMES = ['auto', 'light', 'dark']

export interface GameEmits<Puzzle, Move> {
  /** The first move of a game was made. */
  (name: 'start', event: StartEvent<Puzzle>): void
  /** The board changed, by a move, an undo or a redo. */
  (name: 'move', event: MoveEvent<Move>): void
  /** The game was won. */
  (name: 'complete', event: CompleteEvent<Puzzle>): void
  /** A prop is wrong, or something failed. */
  (name: 'error', event: PuzzleError): void
}

export function callbacksFor<Puzzle, Move>(emit: GameEmits<Puzzle, Move>): GameCallbacks<Puzzle, Move> {
  return {
    onStart: (event) => emit('start', event),
    onMove: (event) => emit('move', event),
    onComplete: (event) => emit('complete', event),
    onError: (event) => emit('error', event),
  }
}

/** What every widget starts with: its props over the app's defaults, its language and its card. */
export function useWidget<Options extends AppearanceProps>(read: () => Options) {
  const options = withAppDefaults(read)
  return {
    options,
    language: provideLanguage(() => options.value),
    card: provideCard(),
    validateTheme: () => void oneOf('theme', options.value.theme ?? 'auto', THEMES),
  }
}
