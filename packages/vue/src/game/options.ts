import type { Seed } from '@puzzle-widgets/core'
import type { StorageProps } from '../storage/options.js'

export type GameStatus = 'loading' | 'ready' | 'playing' | 'paused' | 'won' | 'lost' | 'revealed' | 'error'

export interface GameProps extends StorageProps {
  /** Makes the sequence of puzzles repeatable. */
  seed?: Seed
  /** Starts with the puzzle of the day, which is the same for everybody on a local date. */
  daily?: boolean
  /** The name on results. Without it, the player can enter one. */
  userName?: string
  /** Keeps this widget's game and preferences apart from other widgets'. */
  saveKey?: string
  /** Seconds without input before the game pauses itself; 0 for never. A widget's default is 300. */
  idlePause?: number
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
