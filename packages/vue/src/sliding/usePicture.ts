import { onScopeDispose, ref, watch } from 'vue'
import type { Card } from '../frame/useCard.js'
import { whenMounted } from '../frame/usePresence.js'

export const MAX_PICTURE_MB = 20

export type Picture = ReturnType<typeof usePicture>

/** The picture on the tiles: the player's own, or else the host's. Numbers show until it has loaded. */
export function usePicture(card: Card, hostUrl: () => string | undefined, onFailure: (url: string) => void) {
  const chosenUrl = ref<string>()
  /** A CSS `url()`, once the picture is known to load. */
  const css = ref<string>()

  /** Returns false if the file is too large. Without a file it goes back to the host's picture. */
  function choose(file?: File): boolean {
    if (file && file.size > MAX_PICTURE_MB * 2 ** 20) return false
    if (chosenUrl.value) URL.revokeObjectURL(chosenUrl.value)
    chosenUrl.value = file && URL.createObjectURL(file)
    return true
  }

  whenMounted(() =>
    watch(
      () => chosenUrl.value ?? hostUrl(),
      (url, _, onCleanup) => {
        css.value = undefined
        if (!url) return
        let isWanted = true
        onCleanup(() => (isWanted = false))
        import('./load-picture.js')
          .then(({ loadPicture }) => loadPicture(url, card.root.value))
          .then(
            (loaded) => isWanted && (css.value = loaded),
            () => isWanted && onFailure(url),
          )
      },
      { immediate: true },
    ),
  )
  onScopeDispose(choose)

  return { css, chosenUrl, choose }
}
