import { dailyStreak, dailyWins, resultsToCsv, summarizeResults } from '@puzzle-widgets/core/internal/records'
import { defineStore } from 'pinia'
import { computed, nextTick, onScopeDispose, ref, shallowRef } from 'vue'
import { useToday } from './browser/useToday.js'
import { withAppDefaults } from './game/defaults.js'
import { GAMES } from './games/index.js'
import type { StorageProps } from './storage/options.js'
import { useResults } from './storage/useResults.js'

/** Long enough for the page to draw first, however many results there are. */
const START_DELAY_MS = 300

/** The results that the widgets record, live, for the user and store set by the plugin or by `configure`. */
export const usePuzzleRecords = defineStore('puzzle-widgets-records', () => {
  const configured = shallowRef<StorageProps>({})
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
  const streakOf = (game: string) =>
    dailyStreak(dailyWins(results.value.filter((result) => result.game === game)), today.value)

  // All are getters, so that no host or plugin that patches, resets or persists state can reach them.
  return {
    results,
    statistics: computed(() => summarizeResults(results.value)),
    dailyStreaks: computed(() => Object.fromEntries(GAMES.map(({ name }) => [name, streakOf(name)]))),
    loading,
    error,
    ...actions,
    toCsv: () => resultsToCsv(results.value),
    configure: (next: StorageProps) => void (configured.value = next),
    async reload(): Promise<void> {
      started.value = true
      await nextTick()
      await reload()
    },
    /** Forgets what `configure` set. What is saved stays. */
    $reset: () => void (configured.value = {}),
  }
})
