import { computed, ref, shallowRef, watch, type Component } from 'vue'
import type { AnyGame } from '../game/useGame.js'
import type { Language } from '../i18n/language.js'
import { useJob } from '../workers/useJob.js'
import type { Download } from './download.js'
import type { Feature } from './features.js'

export type EverydayPanels = Record<'level' | 'menu' | 'settings' | 'confirm' | 'pause' | 'result', Component>

/** A game's everyday panels and its features. They are one download, which starts before it is needed. */
export interface PanelsModule<Card = never> {
  panels: EverydayPanels
  features: readonly Feature<Card>[]
}

type PanelName = keyof EverydayPanels | 'feature'

interface PanelsSetup {
  game: AnyGame
  language: Language
  download: Download
  load(): Promise<PanelsModule>
}

/** Which panel is open. A panel loads on first use, and counts as open only once it has. */
export function usePanels({ game, language, download, load }: PanelsSetup) {
  const loaded = shallowRef<PanelsModule>()
  const ofFeature = shallowRef<{ component: Component; props: object }>()
  const name = ref<PanelName>()
  const job = useJob()
  const keep = (module: PanelsModule) => (loaded.value = module)

  function whenLoaded(action: () => unknown, as = game.positionJob): unknown {
    return loaded.value ? action() : download(load, (module) => keep(module) && action(), as)
  }

  function close(): void {
    job.cancel()
    name.value = undefined
  }

  function open(next: PanelName): void {
    job.cancel()
    whenLoaded(() => (name.value = next), job)
  }

  function openFeature<Props extends object>(
    loadPanel: () => Promise<{ default: new () => { $props: Props } }>,
    props = {} as NoInfer<Props>,
  ): void {
    // A failure is told in the message line, which the menu would hide.
    const loadOrClose = () => loadPanel().catch((thrown) => (close(), Promise.reject(thrown)))
    void download(loadOrClose, (module) => {
      ofFeature.value = { component: module.default, props }
      open('feature')
    })
  }

  /** A failure here troubles nobody: opening a panel tries again. */
  function prefetch(): void {
    if (!loaded.value) language.loadModule(load).then(keep, () => {})
  }

  // A game under way will end in a result, perhaps after the network has gone. A pause has its cover.
  const isPaused = () => game.status.value === 'paused'
  watch([game.inProgress, isPaused], prefetch)

  return {
    loaded,
    whenLoaded,
    name,
    /** What lies over the board: the open panel, or else the cover of a pause. */
    shown: computed(() => {
      if (name.value === 'feature') return ofFeature.value
      const shown = name.value ?? (isPaused() && 'pause')
      return shown && loaded.value ? { component: loaded.value.panels[shown], props: {} } : undefined
    }),
    /** The open panel sets this if it is to stay when another game comes onto the board. */
    outlastsGame: ref(false),
    isSlow: job.slow,
    open,
    openFeature,
    close,
    toggle: (next: PanelName) => (name.value === next || job.busy.value ? close() : open(next)),
    prefetch,
  }
}
