import { computed, ref, shallowRef, watch, type Component } from 'vue'
import { useJob } from '../engine/useJob.js'
import type { AnyGame } from './useGame.js'

/** What the frame needs of each game's panels. */
export interface FramePanels {
  ConfirmPanel: Component
  PausePanel: Component
}

/** Which panel is open. The game's own panels load on first use, and count as open only once they have. */
export function usePanels<Panels extends FramePanels>(game: AnyGame, load: () => Promise<Panels>) {
  const panels = shallowRef<Panels>()
  const wanted = ref<string>()
  const loader = useJob()
  const keep = (loaded: Panels) => void (panels.value = loaded)
  const isWaiting = () => !panels.value && wanted.value !== 'lazy'

  function open(name?: string): void {
    wanted.value = name
    if (!name || !isWaiting()) return loader.cancel()
    void loader.run(load, keep, (error) => {
      open()
      game.report(error, () => open(name))
    })
  }

  /** A failure here troubles nobody: opening the panel tries again. */
  function prefetch(): void {
    if (!panels.value) load().then(keep, () => {})
  }

  // A game under way will end in a result, perhaps after the network has gone. A pause has its cover.
  watch([game.inProgress, () => game.status.value === 'paused'], prefetch)

  return {
    panels,
    panel: computed(() => (isWaiting() ? undefined : wanted.value)),
    isSlow: loader.slow,
    open,
    toggle: (name: string) => open(wanted.value === name ? undefined : name),
    prefetch,
  }
}
