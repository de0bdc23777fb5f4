import { PuzzleError } from '@puzzle-widgets/core'
import { computed, onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import type { CardBasics } from '../../card/setUpCard.js'
import type { PuzzleDefaults } from '../../game/defaults.js'
import { useJob } from '../../workers/useJob.js'

/** Takes any card to the whole screen and back. The code for that loads on first use. */
export function useScreenFilling(
  {
    focus,
    options,
  }: Pick<CardBasics, 'focus'> & { options: Readonly<Ref<Pick<PuzzleDefaults, 'features' | 'locked'>>> },
  onError: (error: PuzzleError, retry: () => void) => void,
) {
  const job = useJob()
  const leave = shallowRef<() => void>()
  const isOffered = computed(() => options.value.features?.fullscreen !== false && !options.value.locked)
  const stop = () => leave.value?.()

  function toggle(): void {
    const card = focus.root.value
    if (leave.value) return stop()
    if (!card || !isOffered.value) return
    void job.run(
      () => import('./fill-screen.js'),
      ({ fillScreen }) => (leave.value = fillScreen(card, focus.focus, () => (leave.value = undefined))),
      (error) => onError(error, toggle),
    )
  }

  watch(isOffered, stop)
  onScopeDispose(stop)

  return {
    isOffered,
    isActive: computed(() => !!leave.value),
    toggle,
  }
}
