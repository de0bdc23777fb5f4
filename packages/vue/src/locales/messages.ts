import type errors from './en/errors.js'
import type exchange from './en/exchange.js'
import type exchangeMenu from './en/exchange-menu.js'
import type frame from './en/frame.js'
import type hints from './en/hints.js'
import type opponent from './en/opponent.js'
import type panels from './en/panels.js'
import type race from './en/race.js'
import type records from './en/records.js'
import type sliding from './en/sliding.js'
import type slidingPanels from './en/sliding-panels.js'
import type solver from './en/solver.js'
import type sudoku from './en/sudoku.js'
import type sudokuPanels from './en/sudoku-panels.js'
import type techniques from './en/techniques.js'

/**
 * Every message, by the table that it loads with. To a host, `frame.panels` is part of `frame`, so a message
 * can move between the two without breaking an override.
 */
export interface Messages {
  frame: typeof frame
  'frame.panels': typeof panels
  errors: typeof errors
  sudoku: typeof sudoku
  'sudoku.panels': typeof sudokuPanels
  techniques: typeof techniques
  hints: typeof hints
  solver: typeof solver
  exchange: typeof exchange
  'exchange.menu': typeof exchangeMenu
  sliding: typeof sliding
  'sliding.panels': typeof slidingPanels
  records: typeof records
  opponent: typeof opponent
  race: typeof race
}

type Part<Section extends string = string> = Extract<keyof Messages, `${Section}.${string}`>
type Whole<Section extends keyof Messages> = Messages[Section] &
  ([Part<Section>] extends [never] ? unknown : Messages[Part<Section>])

/** Replacements for messages, by section and key. `{name}` is filled in, and `one|many` follows `{count}`. */
export type MessageOverrides = {
  [Section in keyof Messages as Exclude<Section, Part>]?: Partial<Whole<Section>>
}
