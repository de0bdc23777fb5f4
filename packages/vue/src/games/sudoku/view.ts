import { oneOf } from '@puzzle-widgets/core/internal'
import { sudokuBasics } from '@puzzle-widgets/core/internal/sudoku'
import { lazy } from '../../card/features.js'
import type { GameView } from '../../card/view.js'
import { loadVariants } from './board/load-variants.js'
import SumsNote from './card/SumsNote.vue'
import { typicalMinutes } from './card/typical-minutes.js'
import { useBoardInput } from './card/useBoardInput.js'
import { features, loadParts } from './features/index.js'
import { KEYPADS, type SudokuWidgetProps } from './game/options.js'
import { SUDOKU_PREFERENCES } from './game/preferences.js'
import { useSudokuGame } from './game/useSudokuGame.js'
import NotesButton from './input/NotesButton.vue'
import PlayableGrid from './input/PlayableGrid.vue'
import { INPUT_ORDERS } from './input/settings.js'

const view: GameView = {
  game: sudokuBasics,
  useGame: useSudokuGame,
  useInput: useBoardInput,
  Board: PlayableGrid,
  Tools: NotesButton,
  Note: SumsNote,
  RaceTools: lazy(loadParts, 'FillNotesButton'),
  Keypad: lazy(() => import('./card/BoardKeypad.vue'), 'default'),
  Switches: lazy(loadParts, 'BoardSwitches'),
  preferences: SUDOKU_PREFERENCES,
  Help: () => import('./features/help/SudokuHelp.vue'),
  hasGuidedGame: true,
  features,
  preload: async ({ variant }) => (variant === 'killer' || variant === 'jigsaw') && loadVariants(),
  usualMinutes: typicalMinutes,
  checkProps({ keypad = 'floating', input = 'cell-first' }: SudokuWidgetProps) {
    oneOf('keypad', keypad, KEYPADS)
    oneOf('input', input, INPUT_ORDERS)
  },
}

export default view
