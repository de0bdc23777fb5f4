const TAB_STOPS = 'a[href], button, input, select, textarea, [tabindex]'

/** Makes Tab go round inside a box that hides the page. A focus trap around it does not hear of the key. */
export function wrapTab(box: HTMLElement, event: KeyboardEvent): void {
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
