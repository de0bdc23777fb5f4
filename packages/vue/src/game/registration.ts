import type { Difficulty, Rules, SudokuVariant } from '@puzzle-widgets/core'
import type { RaceSettings } from '@puzzle-widgets/core/internal'
import type { Component, Ref } from 'vue'
import type { KeyHandler } from '../browser/keys.js'
import type { Language } from '../i18n/language.js'
import type { StorageProps } from '../storage/options.js'
import type { GameInfo } from './info.js'
import type { BoardContext } from './board-context.js'

/** What a board needs of a game that it does not own. */
export interface RemoteGame<State> {
  id: Readonly<Ref<string | undefined>>
  state: Readonly<Ref<State>>
  playable: Readonly<Ref<boolean>>
  play(move: unknown): boolean
}

export interface RaceContext extends BoardContext {
  /** Whether there is room for a keypad beside the board. */
  isWide(): boolean
  /** The card's props. */
  options(): StorageProps & { input?: 'cell-first' | 'digit-first' }
}

/** For the race cards. */
export interface RaceGameKind<Settings extends RaceSettings = RaceSettings, State = unknown> {
  kind: GameInfo
  rules: Rules<unknown, State, unknown>
  /** From 0 to 1, as the server works it out. */
  completion(state: State, puzzle: unknown): number
  /** What a new room plays, unless the player chooses otherwise. Throws if the props do not fit the game. */
  settingsFor(props: { size?: number; difficulty?: Difficulty; variant?: SudokuVariant }): Settings
  /** Edits the settings, through `v-model`. */
  SettingsPicker: Component
  describe(settings: Settings, language: Language): string
  useInput(
    game: RemoteGame<State>,
    context: RaceContext,
  ): { onKey: KeyHandler; hasKeypad?(): boolean; hidesClock?(): boolean }
  /** Takes what `useInput` returns, as `input`. */
  Board: Component
  /** Shown while the input has a keypad. It takes `input` and `say`. */
  Keypad?: Component
  /** The player's settings. It takes `input`. */
  Switches?: Component
  /** More buttons. It takes `input`, `game` and `say`. */
  Tools?: Component
  /** Stands under the card's message. It takes `input` and `state`. */
  Note?: Component
}
