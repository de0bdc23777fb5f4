import type { Difficulty, GameSettings } from '@puzzle-widgets/core'
import type { GameEntry } from '../card/view.js'
import type { GameProps } from '../game/options.js'
import type { WidgetProps } from '../game/widget-props.js'
import type { SlidingSize, SlidingWidgetProps } from '../games/sliding/game/options.js'
import type { SudokuWidgetProps } from '../games/sudoku/game/options.js'

type GameOwnProps = 'puzzle' | 'size' | 'variant' | 'choices'

/** A game in the hub. With any setting of its own, it is the same on every weekday. */
export type HubGame = string | GameEntry | ({ game: string | GameEntry } & GameSettings)

export interface HubProps
  extends
    Pick<GameProps, 'userId' | 'userName' | 'store' | 'idlePause' | 'restDays' | 'locked' | 'submit'>,
    Omit<WidgetProps, 'toolbar'> {
  /** The games, in order. Defaults to all. */
  games?: readonly HubGame[]
  /** The server whose puzzles the hub has. With a `token`, it defaults to the page's own origin. */
  server?: string
  /** The token that says who plays there, or a function that gets a fresh one. */
  token?: string | (() => string | Promise<string>)
}

/** A launcher takes the props of both widgets, and passes them to the one that it opens. */
export interface LauncherProps
  extends Omit<SudokuWidgetProps, GameOwnProps>, Omit<SlidingWidgetProps, GameOwnProps> {
  /** The game to open. Defaults to `sudoku`. */
  game?: string | GameEntry
  puzzle?: object | string
  size?: SlidingSize
  variant?: string
  choices?: {
    difficulty?: readonly Difficulty[]
    size?: readonly number[]
    variant?: readonly string[]
  }
}
