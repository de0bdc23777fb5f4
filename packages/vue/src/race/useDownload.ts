import type { PuzzleError } from '@puzzle-widgets/core'
import type { RaceSettings } from '@puzzle-widgets/core/internal/race'
import { computed, shallowRef, watch } from 'vue'
import { whenMounted } from '../browser/lifecycle.js'
import { contentKey } from '../game/options.js'
import { useJob } from '../workers/useJob.js'
import type { LoadedGames } from './loaded-games.js'

export type Download = ReturnType<typeof useDownload>

/** Downloads the game for whichever settings are wanted at the moment. */
export function useDownload(
  games: LoadedGames,
  wanted: () => RaceSettings | undefined,
  onError: (error: PuzzleError) => void,
) {
  const job = useJob()
  const error = shallowRef<PuzzleError>()
  const game = computed(() => {
    const settings = wanted()
    return settings && games.readyFor(settings)
  })

  function start(): void {
    const settings = wanted()
    job.cancel()
    error.value = undefined
    if (!settings || game.value) return
    void job.run(
      () => games.load(settings),
      () => {},
      (failure) => onError((error.value = failure)),
    )
  }

  watch(() => contentKey(wanted()), start)
  whenMounted(start)
  return { game, error, isSlow: job.slow, retry: start }
}
