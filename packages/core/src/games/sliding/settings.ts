// What can be picked. A tile needs this before any of the game has loaded, so it imports none of it.

import { onWeekday } from '../../game/daily.js'
import { integerIn } from '../../game/options.js'
import type { BoardSize, Pickable } from '../../game/settings.js'

export interface SlidingSettings {
  size: BoardSize
}

export const MIN_SIDE = 2
export const MAX_SIDE = 10

export const checkSide = (option: string, value: unknown): number =>
  integerIn(option, value, MIN_SIDE, MAX_SIDE)

export function checkSize(option: string, size: unknown): BoardSize {
  if (typeof size !== 'object') return checkSide(option, size)
  const { rows, cols } = Object(size)
  return { rows: checkSide(`${option}.rows`, rows), cols: checkSide(`${option}.cols`, cols) }
}

const WIDE = { rows: 3, cols: 4 }
const WEEK = [3, 3, WIDE, WIDE, 4, WIDE, WIDE]

export const slidingSettings: Required<Omit<Pickable<SlidingSettings>, 'offers'>> = {
  settings: { size: { usual: 4, offered: [3, 4, 5, 6, 7, 8, 9, 10], check: checkSize } },
  dailySettings: (date) => ({ size: onWeekday(date, WEEK) }),
}
