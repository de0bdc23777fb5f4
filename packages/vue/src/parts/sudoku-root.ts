import type { Component, Ref } from 'vue'
import { createContext } from '../browser/context.js'
import type { GameStatus } from '../game/options.js'
import type { Say } from '../game/board-context.js'
import type { InputOrder, InputSettings } from '../games/sudoku/input/settings.js'
import type { CellInput } from '../games/sudoku/input/useCellInput.js'
import type { AppearanceProps } from '../theme/appearance.js'

/** What a `SudokuRoot` offers to the parts inside it. */
interface SudokuRootContext {
  input: CellInput
  /** The host's choice of what is picked first. */
  order: Readonly<Ref<InputOrder | undefined>>
  settings(): InputSettings
  say: Say
  /** The root brings it, so that a board which is only looked at downloads no input. */
  Board: Component
  appearance: Readonly<Ref<AppearanceProps>>
  status(): GameStatus
  /** How many `SudokuKeypad`s there are. With any, no keypad floats. */
  keypads: Ref<number>
}

export const sudokuRoot = createContext<SudokuRootContext>('a SudokuRoot')
