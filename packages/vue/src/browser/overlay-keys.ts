import { isComposing } from './composing.js'
import { consume } from './keys.js'

const TAB_STOPS = 'a[href], button, input, select, textarea, [tabindex]'

/** Makes Tab go round inside a box that hides the page. A focus trap around it does not hear of the key. */
function wrapTab(box: HTMLElement, event: KeyboardEvent): void {
  const stops = [...box.querySelectorAll<HTMLElement>(TAB_STOPS)].filter(
    (stop) =>
      stop.tabIndex >= 0 &&
      !stop.matches(':disabled') &&
      stop.getClientRects().length > 0 &&
      !stop.closest('[inert]') &&
      getComputedStyle(stop).visibility === 'visible',
  )
  const ahead = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING
  const target = event.target as Node
  event.stopPropagation()
  if (box.contains(target) && stops.some((stop) => target.compareDocumentPosition(stop) & ahead)) return
  event.preventDefault()
  stops.at(event.shiftKey ? -1 : 0)?.focus()
}

/** The keys of a box that hides the page: Tab goes round in it, and Escape leaves it. */
export function handleOverlayKey(box: HTMLElement, event: KeyboardEvent, leave: () => void): void {
  if (event.key === 'Tab') wrapTab(box, event)
  // The keypad, a hint or a panel has first call on Escape.
  if (event.key !== 'Escape' || event.defaultPrevented || isComposing(event)) return
  consume(event)
  leave()
}
