import type { GameDefinition, GameSettings, PuzzleError } from '@puzzle-widgets/core'
import { invalidOption, type GameBasics } from '@puzzle-widgets/core/internal'
import type { Settings } from '@puzzle-widgets/core/internal/saves'
import type { Component, Ref } from 'vue'
import type { KeyHandler } from '../browser/keys.js'
import type { Icon } from '../controls/AppIcon.js'
import type { BoardContext } from '../game/board-context.js'
import type { GameInfo } from '../game/info.js'
import type { Generate } from '../game/puzzle-source.js'
import type { AnyGame } from '../game/useGame.js'
import type { Language } from '../i18n/language.js'
import type { Feature, LazyPart } from './features.js'
import type { Layout } from './useLayout.js'

/** What a game's input is told by the card or the race that it stands in. */
export interface Play<
  State = unknown,
  Move = unknown,
  Props = object,
  Preferences = Settings,
> extends BoardContext {
  /** Changes with every new game. */
  id(): string | undefined
  /** The position on show, once there is one. */
  state(): State | undefined
  isPlayable(): boolean
  play(move: Move): boolean
  props(): Props
  preferences: Preferences
  layout: Layout
  isOn(feature: string): boolean
  /** What a hint has drawn. */
  drawing(): unknown
  report?(error: PuzzleError, retry: () => void): void
  /** The card's game, which a race does not have. */
  game?: AnyGame
  /** Whether a solution or a replay stands in for that game. */
  isPlayback(): boolean
}

/** What the card needs of a game's input. Its board and buttons get the whole of it, as `input`. */
export interface BoardInput {
  onKey: KeyHandler
  /** The keys that also work while the result is on show. */
  onResultKey?: KeyHandler
  hasKeypad?(): boolean
  /** The room for a keypad that the host's props ask for, in pixels. */
  keypadHeight?(): number
}

interface GameInterface {
  useInput(play: Play): BoardInput
  /** It takes `input` and a hint's `drawing`. It gets the host's own slots, and an `over` slot for SVG. */
  Board: Component
  /** Whether the board may be taller than it is wide. */
  isStretchy?: boolean
  /** Buttons for the toolbar. They take `input`, as do the next four. */
  Tools?: Component
  /** Stands under the message. */
  Note?: Component
  /** More buttons in a race, which has no menu to hold them. */
  RaceTools?: LazyPart
  /** Shown while the input has a keypad. */
  Keypad?: LazyPart
  /** The switches of the player's `preferences`. */
  Switches?: LazyPart
  preferences?: Settings
  /** Whether the help has a guided game, which it starts if it is given `guided`. A first visit then offers it. */
  hasGuidedGame?: boolean
  /** "How to play". */
  Help?(): Promise<{ default: new () => { $props: { guided?: boolean } } }>
  /** Its own. One with the name of a feature that all games have takes that one's place. */
  features?: readonly Feature<never>[]
  /** In place of the toolbar's "New game". */
  newGameButton?: { icon: Icon; label(language: Language): string }
  /** Downloads ahead of time what the board would fetch for such a puzzle, so that a race starts without a wait. */
  preload?(settings: GameSettings): Promise<unknown>
  /** How long a typical player takes, for the level panel. */
  usualMinutes?(settings: GameSettings): number | undefined
  /** Throws if one of the game's own props is wrong. */
  checkProps?(props: object): void
}

/** All that is particular to one game in a card. One that needs a worker brings `useGame`, and only its basics. */
export type GameView = GameInterface &
  (
    | { game: GameDefinition; useGame?: undefined; useGenerator?(): Generate<unknown> }
    | { game: GameBasics; useGame(options: Readonly<Ref<object>>, validate: () => void): AnyGame }
  )

/** An SVG element. `hub/preview.css` has the classes that colour it. */
export type Shape = [tag: string, attributes: Record<string, string | number>, text?: string]

/** What a host knows of a `GameView`, which `defineView` makes. */
export interface View {
  readonly game: { readonly name: string }
}

/** A game, small enough to be listed on any page. */
export interface GameEntry extends GameInfo {
  icon?: Icon
  /** A picture of a board that is so many percent done, for a tile with room. It is 96 units square. */
  preview?(done: number): Shape[]
  /** Downloads the module whose default export is the game's view. */
  load(): Promise<{ default: View }>
}

/** The name goes into the keys of saves, a `data-puzzle` and the sections of messages. */
export function defineGame(entry: GameEntry): GameEntry {
  const { name, load } = Object(entry) as GameEntry
  if (typeof name !== 'string' || !/^[a-z][a-z\d-]{0,39}$/.test(name) || name in Object.prototype)
    throw invalidOption('name', name, 'up to 40 of a–z, 0–9 and -, starting with a letter')
  if (typeof load !== 'function') throw invalidOption('load', load, 'function')
  return entry
}

/** Downloads a game's view. Saves go by the entry's name and races by the definition's, so the two must agree. */
export async function loadView(entry: GameEntry): Promise<GameView> {
  const view: View | undefined = (await entry.load())?.default
  if (!view?.game)
    throw invalidOption('load', view, 'a module whose default export is what defineView returns')
  if (view.game.name !== entry.name)
    throw invalidOption('name', entry.name, `${view.game.name}, as in its definition`)
  return view as GameView
}
