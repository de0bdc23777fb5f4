import { daysInARow, isDailyWon } from '@puzzle-widgets/core/internal/records'
import { computed } from 'vue'
import { useToday } from '../browser/useToday.js'
import { useSummary } from '../storage/useSummary.js'
import type { LauncherProps } from './options.js'

/** What a user's results say about one game: today's daily puzzle, and their streak of days or of wins. */
export function useStanding(options: () => LauncherProps & { game: string }, isWanted: () => boolean) {
  const { summary } = useSummary(() => (isWanted() ? options() : undefined))
  const today = useToday(isWanted)

  return {
    today,
    isWonToday: computed(() => !!summary.value && isDailyWon(summary.value, options().game, today.value)),
    streak: computed(() => {
      const { game, daily } = options()
      if (!summary.value) return 0
      return daily ? daysInARow(summary.value, game, today.value) : (summary.value.wins[game] ?? 0)
    }),
  }
}
