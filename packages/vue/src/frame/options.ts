import type { Difficulty, PuzzleError, Seed } from '@puzzle-widgets/core'
import type { ShareUrl } from '../exchange/share.js'
import type { MessageOverrides } from '../locales/messages.js'
import type { StorageProps } from '../storage/options.js'

export type GameName = 'sudoku' | 'sliding'
export type GameStatus = 'loading' | 'ready' | 'playing' | 'paused' | 'won' | 'lost' | 'revealed' | 'error'
export type Theme = 'auto' | 'light' | 'dark'

export interface AppearanceProps {
  /** A language tag such as `en` or `zh-CN`. Defaults to the page's `lang`, or else the browser's. */
  locale?: string
  /** Replacements for any of the built-in messages. */
  messages?: MessageOverrides
  /** `auto` follows the host's dark mode. */
  theme?: Theme
}

export interface GameProps extends StorageProps {
  /** Makes the sequence of puzzles repeatable. */
  seed?: Seed
  /** Starts with the puzzle of the day, which is the same for everybody on a local date. */
  daily?: boolean
  /** The name on results. Without it, the player can enter one. */
  userName?: string
  /** Keeps this widget's game and preferences apart from other widgets'. */
  saveKey?: string
}

export interface OpponentProps {
  /** A bot to race, by strength; `true` is `medium`. Without it, the player can choose one in the menu. */
  opponent?: boolean | 'easy' | 'medium' | 'hard'
}

export interface SharingProps {
  /** Makes the link that "Copy a link" gives. Without it, no link is offered. */
  shareUrl?: ShareUrl
}

export interface StartEvent<Puzzle> {
  game: GameName
  puzzle: Puzzle
}

export interface MoveEvent<Move> {
  game: GameName
  type: 'move' | 'undo' | 'redo'
  /** Absent for undo and redo. */
  move?: Move
  status: GameStatus
  moves: number
  /** Playing time in milliseconds. */
  elapsed: number
}

export interface CompleteEvent<Puzzle> extends StartEvent<Puzzle> {
  /** The game's own, and its result's. */
  id: string
  /** The player had hints, or had seen the solution before. */
  assisted: boolean
  /** Playing time in milliseconds. */
  elapsed: number
  moves: number
  hints: number
  mistakes: number
  /** The Sudoku's level, where it is known. */
  difficulty?: Difficulty
  /** The date, if it was a daily puzzle. */
  daily?: string
}

export interface GameCallbacks<Puzzle, Move> {
  onStart?(event: StartEvent<Puzzle>): void
  onMove?(event: MoveEvent<Move>): void
  onComplete?(event: CompleteEvent<Puzzle>): void
  onError?(error: PuzzleError): void
}

/** Templates make it easy to write `size="4"` for `:size="4"`. */
export function numeric<T>(value: T | string): T | number | string {
  return typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value
}

/** Compares props by content, since a template makes a new object literal on every render. */
export function contentKey(value: unknown): string {
  try {
    return JSON.stringify(value)
  } catch (thrown) {
    return String(thrown)
  }
}
