import { consume } from './keys.js'

/** The usual limit of a double click, on Windows and macOS. */
const DOUBLE_CLICK_MS = 500
/** How far a second click may stray from the first. */
const MOUSE_STRAY_PX = 6
const FINGER_STRAY_PX = 24

/**
 * A click that closes a popover or a panel leaves a small, clear patch under the pointer for a moment, so that the second
 * half of a double click does not reach what lay underneath.
 */
export function absorbSecondClick(layer: HTMLElement): void {
  // Not beside the board, which turns inert after a winning digit.
  const home = layer.closest('.pw')
  let stray = 0
  // Safari says that every click is a mouse's, so we ask the press.
  layer.onpointerdown = ({ pointerType }) =>
    (stray = pointerType === 'mouse' ? MOUSE_STRAY_PX : FINGER_STRAY_PX)
  layer.onclick = ({ x, y, detail }) => {
    // A key's click has no `detail`.
    if (layer.isConnected || !home?.isConnected || !detail) return
    const patch = home.appendChild(document.createElement('div'))
    const zoom = home.currentCSSZoom ?? 1
    patch.style.cssText = `all:unset;font:initial;position:fixed;left:${x / zoom}px;top:${y / zoom}px;margin:-${stray}px;padding:${stray}px;touch-action:none`
    patch.popover = 'manual'
    patch.showPopover?.()
    // The focus stays where it is.
    patch.onmousedown = consume
    // Unlike a timer, this also ends while a host's test holds the clock still.
    patch.animate(null, DOUBLE_CLICK_MS).onfinish = () => patch.remove()
  }
}
