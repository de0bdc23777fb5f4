import {
  dailyStreak,
  parseRestDays,
  resultsToCsv,
  summarize,
  summarizeResults,
  type IsRestDay,
} from '@puzzle-widgets/core/internal/records'
import { streakDays } from '@puzzle-widgets/core/internal/saves'
import { defineStore } from 'pinia'
import { computed, nextTick, onScopeDispose, ref, shallowRef } from 'vue'
import { useToday } from './browser/useToday.js'
import { withAppDefaults } from './game/defaults.js'
import type { StreakProps } from './game/options.js'
import { listGames, listGamesOrBuiltIn, namesOf } from './games/app-games.js'
import type { StorageProps } from './storage/options.js'
import { useResults } from './storage/useResults.js'
import { toPuzzleError } from './workers/useJob.js'

/** Long enough for the page to draw first, however many results there are. */
const START_DELAY_MS = 300

/** The results that the widgets record, live, for the user and store set by the plugin or by `configure`. */
export const usePuzzleRecords = defineStore('puzzle-widgets-records', () => {
  const configured = shallowRef<StorageProps & StreakProps>({})
  const options = withAppDefaults(configured)
  const started = ref(false)
  if (globalThis.document) {
    const timer = setTimeout(() => (started.value = true), START_DELAY_MS)
    onScopeDispose(() => clearTimeout(timer))
  }

  const { results, loading, error, reload, actions } = useResults(
    () => options.value,
    () => started.value,
    false,
  )
  const today = useToday(() => started.value)
  const wins = computed(() => ({ summary: summarize([], results.value) }))

  function streaksBy(names: string[], isRestDay: IsRestDay) {
    const streakOf = (...games: string[]) =>
      dailyStreak(streakDays(wins.value, games), today.value, isRestDay)
    return {
      ofAll: streakOf(...names),
      byGame: Object.fromEntries(names.map((name) => [name, streakOf(name)])),
    }
  }

  /** Wrong rest days or games are an error, and then there are no rest days. */
  const streaks = computed(() => {
    try {
      return {
        ...streaksBy(namesOf(listGames(options.value)), parseRestDays(options.value.restDays)),
        error: undefined,
      }
    } catch (thrown) {
      return {
        ...streaksBy(namesOf(listGamesOrBuiltIn(options.value)), () => false),
        error: toPuzzleError(thrown),
      }
    }
  })

  // All are getters, so that no host or plugin that patches, resets or persists state can reach them.
  return {
    results,
    statistics: computed(() => summarizeResults(results.value)),
    dailyStreaks: computed(() => streaks.value.byGame),
    dailyStreak: computed(() => streaks.value.ofAll),
    loading,
    error: computed(() => error.value ?? streaks.value.error),
    ...actions,
    toCsv: () => resultsToCsv(results.value),
    configure: (next: StorageProps & StreakProps) => void (configured.value = next),
    async reload(): Promise<void> {
      started.value = true
      await nextTick()
      await reload()
    },
    /** Forgets what `configure` set. What is saved stays. */
    $reset: () => void (configured.value = {}),
  }
})
