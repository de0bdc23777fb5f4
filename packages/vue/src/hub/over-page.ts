// What a dialog that is not modal has to do for itself: its theme, its keys, the focus, and closing in time.

import { handleOverlayKey } from '../browser/overlay-keys.js'
import { pageOf, rootOf } from '../browser/tree.js'
import { watchHiding } from '../browser/watch-hiding.js'
import { keepOverPage } from './stacking.js'

/** The layer may be moved out of the card, so it is given what it would inherit there. */
function copyTheme(anchor: HTMLElement, layer: HTMLElement): void {
  const style = getComputedStyle(anchor)
  const names = [...(anchor.computedStyleMap?.().keys() ?? Array.from(style))].filter((name) =>
    name.startsWith('--pw-'),
  )
  for (const name of [...names, 'font-family', 'color'])
    layer.style.setProperty(name, style.getPropertyValue(name))
  layer.style.setProperty('--pw-accent', style.getPropertyValue('--_pw-host-accent'))
  layer.dataset.scheme = anchor.dataset.scheme
}

/** `anchor` is the card that it belongs to. Gives the function to call when it has closed. */
export function showOverPage(layer: HTMLElement, anchor: HTMLElement, close: () => void): () => void {
  const [page, root] = [pageOf(layer), rootOf(layer)]
  const listening = new AbortController()
  const { signal } = listening
  const opener = rootOf(anchor).activeElement as HTMLElement | null
  const dialog = layer.querySelector('dialog')
  const themeChanges = new MutationObserver(() => copyTheme(anchor, layer))
  const stopWatching = watchHiding(anchor, close)
  const isFocusNowhere = () => !page.activeElement || page.activeElement === page.body
  const onKeydown = (event: KeyboardEvent) => handleOverlayKey(layer, event, close)

  copyTheme(anchor, layer)
  themeChanges.observe(anchor, { attributeFilter: ['data-scheme', 'style', 'class'] })
  const putBack = keepOverPage(layer)
  if (!layer.contains(root.activeElement)) dialog?.focus({ preventScroll: true })
  layer.addEventListener('keydown', onKeydown, { signal })
  // A toast that was clicked away leaves the focus nowhere.
  page.addEventListener('keydown', (event) => isFocusNowhere() && onKeydown(event), { signal })

  return () => {
    listening.abort()
    themeChanges.disconnect()
    stopWatching()
    const hadFocus = layer.contains(root.activeElement) || isFocusNowhere()
    putBack()
    // A board underneath looks for its cover when the focus moves, and must find none.
    layer.hidden = true
    if (!hadFocus) return
    opener?.focus({ preventScroll: true })
    // A lock takes the button away in the same update.
    queueMicrotask(() => isFocusNowhere() && anchor.focus({ preventScroll: true }))
  }
}
