import type { SlidingPuzzle } from '@puzzle-widgets/core'
import type { GameProps } from '../../../game/options.js'
import type { WidgetProps } from '../../../game/widget-props.js'

export type SlidingSize = number | { rows: number; cols: number }

export interface SlidingGameProps extends GameProps {
  /** A board to play instead of a shuffled one: an object, or text such as `1 2 3/4 5 6/7 0 8`. */
  puzzle?: SlidingPuzzle | string
  /** The size to start with, from 2 to 10 a side. Defaults to 4. */
  size?: SlidingSize
}

export interface SlidingWidgetProps extends SlidingGameProps, WidgetProps {
  /** The sizes that the player may pick. */
  choices?: { size?: readonly number[] }
  /** The URL of a picture for the tiles. */
  image?: string
  /** `cover` (the default) crops the picture to fill the board, and `contain` shows all of it. */
  imageFit?: 'cover' | 'contain'
  /** Whether arrow keys slide tiles (the default) or move the focus. */
  arrowKeys?: 'slide' | 'focus'
}
