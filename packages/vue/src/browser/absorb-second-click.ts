import { consume } from './keys.js'

/** The usual limit of a double click, on Windows and macOS. */
const DOUBLE_CLICK_MS = 500
/** How far a second click may stray from the first. */
const MOUSE_STRAY_PX = 6
const FINGER_STRAY_PX = 24

/**
 * A click that opens or closes a dialog, a panel or a popover leaves a small, clear patch under the pointer for a moment,
 * so that the second half of a double click does not reach what is there now. `home` holds the patch.
 */
export function absorbSecondClick(
  layer: HTMLElement,
  changesView: (target: Element) => boolean = () => !layer.isConnected,
  // Not beside the board, which turns inert after a winning digit.
  home = layer.closest('.pw'),
): void {
  let stray = 0
  // Safari says that every click is a mouse's, so we ask the press.
  const notePress = ({ pointerType }: PointerEvent) =>
    (stray = pointerType === 'mouse' ? MOUSE_STRAY_PX : FINGER_STRAY_PX)
  // A card inside the layer keeps its presses from bubbling.
  layer.addEventListener('pointerdown', notePress, { capture: true })
  layer.onclick = ({ x, y, detail, target }) => {
    // A key's click has no `detail`, and a test environment may have no animations.
    if (!detail || !home?.isConnected || !home.animate || !changesView(target as Element)) return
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
