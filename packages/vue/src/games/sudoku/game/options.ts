import type { Difficulty, SudokuInput, SudokuSize, SudokuVariant } from '@puzzle-widgets/core'
import type { GameProps } from '../../../game/options.js'
import type { WidgetProps } from '../../../game/widget-props.js'

export const KEYPADS = ['floating', 'docked', 'none'] as const
export const CHECKS = ['conflicts', 'solution', 'off'] as const

export interface SudokuGameProps extends GameProps {
  /** A puzzle to play instead of a generated one: an object, rows of numbers, or text. */
  puzzle?: SudokuInput
  /** The level to start with. Defaults to `easy`. */
  difficulty?: Difficulty
  /** The size to start with. Defaults to 9. */
  size?: SudokuSize
  /** The rules to start with, also for a `puzzle` given as text or rows. Defaults to `classic`. */
  variant?: SudokuVariant
  /** What is marked and counted as a mistake. Defaults to `conflicts`, or `solution` under a limit. */
  check?: 'conflicts' | 'solution' | 'off'
  /** The game is lost on this many mistakes; 0 means no limit. */
  maxMistakes?: number
}

export interface SudokuChoices {
  difficulty?: readonly Difficulty[]
  size?: readonly SudokuSize[]
  variant?: readonly SudokuVariant[]
}

export interface SudokuWidgetProps extends SudokuGameProps, WidgetProps {
  /** The levels, sizes and rules that the player may pick. */
  choices?: SudokuChoices
  /** Where the number keypad is. By default it floats, or stands beside the board in a wide box. */
  keypad?: 'floating' | 'docked' | 'none'
  /** What is picked first. By default the player chooses. `digit-first` docks the keypad. */
  input?: 'cell-first' | 'digit-first'
}
