import { consume } from '../../browser/keys.js'

/** The usual limit of a double click, on Windows and macOS. */
const DOUBLE_CLICK_MS = 500
/** How far a second click may stray from the first. */
const MOUSE_STRAY_PX = 6
const FINGER_STRAY_PX = 24

/**
 * A click that closes the popover leaves a small, clear patch under the pointer for a moment, so that the second
 * half of a double click does not reach what lay underneath.
 */
export function absorbSecondClick(popover: HTMLElement): void {
  // Not beside the board, which turns inert after a winning digit.
  const home = popover.closest('.pw')
  let stray = 0
  // Safari says that every click is a mouse's, so we ask the press.
  popover.onpointerdown = ({ pointerType }) =>
    (stray = pointerType === 'mouse' ? MOUSE_STRAY_PX : FINGER_STRAY_PX)
  popover.onclick = ({ x, y }) => {
    if (popover.isConnected || !home) return
    const patch = home.appendChild(document.createElement('div'))
    const zoom = home.currentCSSZoom ?? 1
    patch.style.cssText = `all:unset;position:fixed;left:${x / zoom}px;top:${y / zoom}px;margin:-${stray}px;padding:${stray}px;touch-action:none`
    patch.popover = 'manual'
    patch.showPopover?.()
    // The focus stays on the cell.
    patch.onmousedown = consume
    // Unlike a timer, this also ends while a host's test holds the clock still.
    patch.animate(null, DOUBLE_CLICK_MS).onfinish = () => patch.remove()
  }
}
