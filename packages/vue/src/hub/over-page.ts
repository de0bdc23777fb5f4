// What a dialog that is not modal has to do for itself: its theme, its keys, the focus, and closing in time.

import { handleOverlayKey } from '../browser/overlay-keys.js'
import { pageOf, rootOf } from '../browser/tree.js'
import { watchHiding } from '../browser/watch-hiding.js'
import { isCovered, keepOverPage } from './stacking.js'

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
  let lastFocused = layer.querySelector<HTMLElement>(':focus')

  /** A host's toast or dialog can leave the focus nowhere. The next key brings it back, and counts there. */
  function takeStrayKey(event: KeyboardEvent): void {
    if (!isFocusNowhere() || isCovered(layer)) return
    lastFocused?.focus({ preventScroll: true })
    if (isFocusNowhere()) dialog?.focus({ preventScroll: true })
    if (isFocusNowhere()) return
    event.stopPropagation()
    if (!root.activeElement?.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault()
  }

  copyTheme(anchor, layer)
  themeChanges.observe(anchor, { attributeFilter: ['data-scheme', 'style', 'class'] })
  const putBack = keepOverPage(layer)
  if (!layer.contains(root.activeElement)) dialog?.focus({ preventScroll: true })
  layer.addEventListener('keydown', (event) => handleOverlayKey(layer, event, close), { signal })
  layer.addEventListener('focusin', ({ target }) => (lastFocused = target as HTMLElement), { signal })
  // It comes before a host's focus trap, which would send the focus behind the layer.
  page.addEventListener('keydown', takeStrayKey, { signal, capture: true })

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
