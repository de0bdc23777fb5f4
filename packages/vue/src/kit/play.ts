import type { Ref } from 'vue'
import type { FocusScope } from '../browser/focus-scope.js'
import type { Say } from '../game/board-context.js'
import type { Language } from '../i18n/language.js'

/** What a game's input is told by the card, the race or the guided game that it stands in. */
export interface Play<State, Move> {
  /** The position on show, once there is one. */
  state(): State | undefined
  isPlayable(): boolean
  /**
   * Makes a move, and says whether it changed anything. One that directly follows a move of the same `group`,
   * which may be any value, gets `continues: true`. The rules can then undo them as one.
   */
  play(move: Move, group?: unknown): boolean
  /** Shows a message under the board. With the tone `spoken`, only a screen reader has it. */
  say: Say
  language: Language
  /** The player's settings of the view's `switches`. */
  preferences: Readonly<Record<string, unknown>>
  /** @private Changes with every new game. */
  id(): string | undefined
  /** @private */
  isSolved(): boolean
  /** @private */
  focus: FocusScope
  /** @private */
  covered?: Readonly<Ref<boolean>>
}
