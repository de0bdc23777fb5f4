import type { Difficulty, GameResult, GameSettings } from '@puzzle-widgets/core'
import { editionOf } from '@puzzle-widgets/core/internal'
import type { GameInfo } from '../game/info.js'
import { defined } from '../game/options.js'

/** The settings of the daily puzzles that a player is used to, going by their last one. */
export function usualDailySettings(game: GameInfo, last?: GameResult): (date: string) => GameSettings {
  if (!last?.daily) return () => ({})
  const { rows, cols, variant, daily } = last
  const difficulty = last.difficulty as Difficulty | undefined
  const own = defined({ size: rows === cols ? rows : { rows, cols }, variant, difficulty })
  const { dailySettings } = game
  return dailySettings && editionOf(dailySettings(daily)) === editionOf(own) ? dailySettings : () => own
}
