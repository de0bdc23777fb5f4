import { checkDate, weekdayOf } from './days.js'
import type { GameDefinition } from './definition.js'
import { checkObject, invalidOption } from './options.js'
import { parseSettings, sidesOf, type GameSettings, type Setting } from './settings.js'

/** One daily puzzle. A game has several on each date, one for each `edition`. */
export interface Daily {
  game: string
  date: string
  /** Stands for its settings, or for the puzzle that the host gave. */
  edition: string
}

/** The seed that everybody shares on a date. */
export const dailySeed = (date: string): string => `daily:${date}`

/** Saves and results are stored under it, so it must never change. */
export function editionOf({ size, variant, difficulty }: GameSettings): string {
  const sides = size && sidesOf(size)
  return [sides && `${sides.rows}x${sides.cols}`, variant, difficulty].filter(Boolean).join('.') || 'usual'
}

/** One of seven values, which run from Monday to Sunday. */
export const onWeekday = <Value>(date: string, week: readonly Value[]): Value =>
  week[weekdayOf(checkDate('date', date)) - 1]

const hasSides = (size: unknown) => Number.isInteger(size) || Number.isInteger(Object(size).rows)

const isSetting = (setting?: Setting<unknown>) =>
  Array.isArray(setting?.offered) &&
  setting.offered.every((value) => typeof value === 'string' || hasSides(value))

/** The puzzle that a card with these settings shows on a date. */
export function dailyPuzzle<Settings extends GameSettings, Puzzle>(
  game: Pick<GameDefinition<Settings, Puzzle>, 'settings' | 'generate'>,
  date: string,
  settings: NoInfer<Partial<Settings>> = {},
): Puzzle {
  if (typeof game?.generate !== 'function' || !Object.values(game.settings ?? [null]).every(isSetting))
    throw invalidOption('game', game, 'a definition, such as sudokuGame')
  checkObject('settings', settings)
  return game.generate({ ...parseSettings(game, settings), seed: dailySeed(checkDate('date', date)) })
}
