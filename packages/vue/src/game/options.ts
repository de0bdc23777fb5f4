import type { Seed } from '@puzzle-widgets/core'
import type { StorageProps } from '../storage/options.js'
import type { SubmitProps } from './events.js'

export type { GameStatus } from './status.js'

export interface LockProps {
  /** `true`, or the reason to show. It hides the card's content and stops its clock, until you lift it. */
  locked?: boolean | string
}

export interface StreakProps {
  /** Days that never break a streak: ISO weekdays, or a function of the date. Defaults to `[6, 7]`. */
  restDays?: readonly number[] | ((date: string) => boolean)
}

export interface GameProps extends StorageProps, StreakProps, LockProps, SubmitProps {
  /** Makes the sequence of puzzles repeatable. */
  seed?: Seed
  /** Starts with the puzzle of the day, which is the same for everybody on a local date. A date opens that day's. */
  daily?: boolean | string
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

export const defined = <T extends object>(values: T) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value != null)) as Partial<T>
