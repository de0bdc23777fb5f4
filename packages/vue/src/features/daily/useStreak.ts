import type { PuzzleError } from '@puzzle-widgets/core'
import { dayNumberOf } from '@puzzle-widgets/core/internal'
import { dailyStreak, milestoneOn, parseRestDays, type RestDays } from '@puzzle-widgets/core/internal/records'
import { solvedDays, streakDays, type Wins } from '@puzzle-widgets/core/internal/saves'
import { computed, type Ref } from 'vue'
import { toPuzzleError } from '../../workers/useJob.js'

export interface StreakSource {
  wins: Wins
  /** A win in any of these counts for its day. */
  games: readonly string[]
  restDays?: RestDays
  /** The numbers of days that were won on a server. */
  moreDays?: readonly number[]
}

export interface Day {
  date: string
  /** `late` was solved, but not in time for the streak. */
  state: 'won' | 'late' | 'rest' | 'open'
  isToday: boolean
  isAhead: boolean
}

/** The streak, and how some days went. If the host's rest days are wrong, `error` says why. */
export function useStreak(
  source: () => StreakSource,
  today: Readonly<Ref<string>>,
  dates: () => string[] = () => [],
) {
  function read() {
    const { wins, games, restDays, moreDays = [] } = source()
    const [won, solved, isRestDay] = [
      new Set([...streakDays(wins, games), ...moreDays]),
      new Set([...solvedDays(wins, games), ...moreDays]),
      parseRestDays(restDays),
    ]

    function stateOf(date: string): Day['state'] {
      if (solved.has(dayNumberOf(date))) return won.has(dayNumberOf(date)) ? 'won' : 'late'
      return isRestDay(date) ? 'rest' : 'open'
    }

    return {
      count: dailyStreak(won, today.value, isRestDay).current,
      days: dates().map((date): Day => ({
        date,
        state: stateOf(date),
        isToday: date === today.value,
        isAhead: date > today.value,
      })),
      milestoneOn: (date: string) => milestoneOn(date, won, today.value, isRestDay),
    }
  }

  return computed((): ReturnType<typeof read> & { error?: PuzzleError } => {
    try {
      return read()
    } catch (thrown) {
      return { count: 0, days: [], milestoneOn: () => undefined, error: toPuzzleError(thrown) }
    }
  })
}
