import type { Difficulty, SlidingPuzzle, SudokuInput, SudokuVariant } from '@puzzle-widgets/core'
import type { SlidingSize, SlidingWidgetProps } from '../games/sliding/game/options.js'
import type { SudokuWidgetProps } from '../games/sudoku/game/options.js'

type GameOwnProps = 'puzzle' | 'size' | 'choices'

/** A launcher takes the props of both widgets, and passes them to the one that it opens. */
export interface LauncherProps
  extends Omit<SudokuWidgetProps, GameOwnProps>, Omit<SlidingWidgetProps, GameOwnProps> {
  /** The game to open. Defaults to `sudoku`. */
  game?: string
  puzzle?: SudokuInput | SlidingPuzzle
  size?: SlidingSize
  choices?: {
    difficulty?: readonly Difficulty[]
    size?: readonly number[]
    variant?: readonly SudokuVariant[]
  }
}
