import { computed, ref, shallowRef, watch, type Component } from 'vue'
import type { AnyGame } from '../game/useGame.js'
import { useJob } from '../workers/useJob.js'
import type { Downloads } from './download.js'

/** The card's own panels. They are one download, which starts before it is needed. */
export type EverydayPanels = Record<
  'level' | 'menu' | 'more' | 'settings' | 'confirm' | 'pause' | 'result',
  Component
>

type PanelName = keyof EverydayPanels | 'feature'

/** Which panel is open. A panel loads on first use, and counts as open only once it has. */
export function usePanels(
  game: AnyGame,
  { download, fetchModule }: Downloads,
  load: () => Promise<EverydayPanels>,
) {
  const loaded = shallowRef<EverydayPanels>()
  const ofFeature = shallowRef<{ component: Component; props: object }>()
  const name = ref<PanelName>()
  const job = useJob()

  const keep = (panels: EverydayPanels) => (loaded.value = panels)

  function close(): void {
    job.cancel()
    name.value = undefined
  }

  function open(next: keyof EverydayPanels): void {
    void download(load, (panels) => keep(panels) && (name.value = next), job)
  }

  function openFeature<Props extends object>(
    loadPanel: () => Promise<{ default: new () => { $props: Props } }>,
    props = {} as NoInfer<Props>,
  ): void {
    // A failure is told in the message line, which the menu would hide.
    const loadOrClose = () => loadPanel().catch((thrown) => (close(), Promise.reject(thrown)))
    void download(loadOrClose, (module) => {
      job.cancel()
      ofFeature.value = { component: module.default, props }
      name.value = 'feature'
    })
  }

  /** A failure here troubles nobody: opening a panel tries again. */
  function prefetch(): void {
    if (!loaded.value) fetchModule(load).then(keep, () => {})
  }

  // A game under way will end in a result, perhaps after the network has gone. A pause has its cover.
  const isPaused = () => game.status.value === 'paused'
  watch([game.inProgress, isPaused], prefetch)

  return {
    name,
    /** What lies over the board: the open panel, or else the cover of a pause. */
    shown: computed(() => {
      if (name.value === 'feature') return ofFeature.value
      const shown = name.value ?? (isPaused() && 'pause')
      return shown && loaded.value ? { component: loaded.value[shown], props: {} } : undefined
    }),
    /** The open panel sets this if it is to stay when another game comes onto the board. */
    outlastsGame: ref(false),
    isSlow: job.slow,
    open,
    openFeature,
    close,
    toggle: (next: keyof EverydayPanels) => (name.value === next || job.busy.value ? close() : open(next)),
    prefetch,
  }
}
