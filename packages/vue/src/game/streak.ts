import { dayNumberOf, localDate } from '@puzzle-widgets/core/internal'
import { dailyStreak, isInTime, parseRestDays } from '@puzzle-widgets/core/internal/records'
import { streakDays, type GameInPlay, type Wins } from '@puzzle-widgets/core/internal/saves'
import { storeOf } from '../storage/options.js'
import type { GameProps } from './options.js'

/** One game's daily streak, for its events. */
export function streakOfGame(name: string, options: () => GameProps, wins: Wins) {
  const count = (days: Set<number>) =>
    dailyStreak(days, localDate(Date.now()), parseRestDays(options().restDays)).current

  return {
    /** Throws if the host's calendar fails on a day that the streak asks about. */
    validate: () => void count(streakDays(wins, [name])),

    /** The game's own result need not be among the wins yet. */
    after({ setup: { daily }, session }: GameInPlay): number | undefined {
      if (!daily || (storeOf(options()) && !wins.summary)) return undefined
      const days = streakDays(wins, [name])
      if (session.status === 'won' && isInTime(daily, Date.now())) days.add(dayNumberOf(daily))
      try {
        return count(days)
      } catch {
        // The ending must still be announced. `validate` reports the calendar once the result is in.
        return undefined
      }
    },
  }
}
