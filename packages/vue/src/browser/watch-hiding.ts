/** No event tells of a change of `visibility` or `opacity`. */
const CHECK_MS = 300

/** Calls back once an element that was on show is hidden or taken off the page. Gives the function that stops this. */
export function watchHiding(element: HTMLElement, onHidden: () => void): () => void {
  const isShown = () =>
    element.isConnected &&
    element.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) !== false
  let wasShown = isShown()

  function check(): void {
    if (isShown()) wasShown = true
    else if (wasShown) onHidden()
  }

  const observer = globalThis.ResizeObserver && new ResizeObserver(check)
  const timer = setInterval(check, CHECK_MS)
  observer?.observe(element)
  return () => (observer?.disconnect(), clearInterval(timer))
}
