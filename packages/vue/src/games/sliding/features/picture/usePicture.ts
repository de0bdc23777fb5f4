import { PuzzleError } from '@puzzle-widgets/core'
import { quote } from '@puzzle-widgets/core/internal'
import { watch } from 'vue'
import type { SlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingPanelsText } from '../../messages/panels.js'
import { useOwnPicture } from './useOwnPicture.js'
import { loadPicture } from './load-picture.js'

/** The picture on the tiles: the player's own, or else the host's. Numbers show until it has loaded. */
export function usePicture(card: SlidingCard) {
  const { game, options, language } = card
  const t = useSlidingPanelsText(language)
  const own = card.stateOf(useOwnPicture)

  function fail(name?: string): void {
    card.say(() => t('pictureFailed'), 'error')
    const message = `The picture ${quote(name)} failed to load.`
    options.value.onError?.(new PuzzleError('load-failed', message, { option: 'image' }))
  }

  watch(
    () => own.url.value ?? (own.isLoading.value ? undefined : options.value.image),
    (url, _, onCleanup) => {
      game.picture.url = undefined
      if (!url) return
      const controller = new AbortController()
      const { signal } = controller
      onCleanup(() => controller.abort())
      loadPicture(card, signal, url, url === own.url.value).then(
        (loaded) => signal.aborted || (game.picture.url = loaded),
        () => signal.aborted || fail(url),
      )
    },
    { immediate: true },
  )
  watch([game.state, () => game.picture.url], () => (game.picture.isPreviewing = false))

  return { fail }
}
