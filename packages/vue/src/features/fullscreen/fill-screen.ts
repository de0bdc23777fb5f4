import { handleOverlayKey } from '../../browser/overlay-keys.js'
import { adoptStyles } from '../../browser/styles.js'
import { watchHiding } from '../../browser/watch-hiding.js'
import css from './fullscreen.css?inline'

/** Stands in for the card, so that the page does not close up behind it. */
function holdPlace(card: HTMLElement): HTMLElement {
  const { margin, flex, gridArea } = getComputedStyle(card)
  const holder = card.ownerDocument.createElement('div')
  Object.assign(holder.style, {
    margin,
    flex,
    gridArea,
    width: `${card.offsetWidth}px`,
    height: `${card.offsetHeight}px`,
  })
  card.before(holder)
  return holder
}

/**
 * Lays a card over the whole window at once, and asks the browser for the whole screen too. If that is
 * refused, as on an iPhone or in a frame, the overlay stays. Returns the way out.
 */
export function fillScreen(card: HTMLElement, focusBoard: () => void, onLeft: () => void): () => void {
  const listening = new AbortController()
  const { signal } = listening
  const holder = holdPlace(card)
  // KeepAlive, or a host's dialog that closes, takes a card away without a word to it.
  const stopWatching = watchHiding(holder, leave)
  const isNative = () => (card.getRootNode() as Document).fullscreenElement === card
  const leaveNative = () => isNative() && card.ownerDocument.exitFullscreen().catch(() => {})

  function leave(): void {
    if (signal.aborted) return
    listening.abort()
    stopWatching()
    void leaveNative()
    card.removeAttribute('popover')
    card.removeAttribute('data-fullscreen')
    holder.remove()
    onLeft()
    if (card.isConnected) focusBoard()
  }

  // The top layer escapes a host's transforms and clipping. Full screen puts the card there by itself.
  function raise(): void {
    if (signal.aborted || !card.showPopover) return
    card.popover = 'manual'
    card.showPopover()
    focusBoard()
  }

  adoptStyles(css, card)
  card.setAttribute('data-fullscreen', '')
  focusBoard()
  card.addEventListener('fullscreenchange', () => isNative() || leave(), { signal })
  card.addEventListener('keydown', (event) => handleOverlayKey(card, event, leave), { signal })
  if (card.requestFullscreen)
    card.requestFullscreen().then(() => void (signal.aborted && leaveNative()), raise)
  else raise()
  return leave
}
