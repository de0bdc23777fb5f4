import type { SlidingSolution } from '@puzzle-widgets/core'
import { computed, shallowRef, watch } from 'vue'
import { useJob } from '../../../../workers/useJob.js'
import type { SlidingCard } from '../../card/useSlidingCard.js'

/** The shortest solution that the solver finds, while a result is on show. */
export function useShortest({ game, panels }: SlidingCard) {
  const job = useJob()
  const best = shallowRef<SlidingSolution>()

  watch(
    () => panels.name.value === 'result' && game.setup.value?.puzzle,
    (puzzle) => {
      job.cancel()
      best.value = undefined
      if (!puzzle) return
      void job.run(
        (signal) => game.run('solve', { puzzle, effort: 'best' }, signal),
        (solution) => (best.value = solution),
        game.report,
      )
    },
    { immediate: true },
  )

  return { best, isBusy: job.busy, isProven: computed(() => best.value?.optimal !== false) }
}
