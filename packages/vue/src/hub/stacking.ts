// Puts a layer above all that a host's page shows now, and no higher, so that what opens later lies on top of it.

import { pageOf, rootOf } from '../browser/tree.js'

const HOST_DIALOG = 'dialog, [role=dialog], [role=alertdialog], [aria-modal], [popover]'
/** The next toast comes at the level of the present one, so that is left on top. Ant Design's and Reka's have no role. */
const TOAST =
  '[role=alert], [role=status], .ant-message, .ant-notification, ol:has(> [data-swipe-direction]), [data-sonner-toaster]'

const areaOf = (element: HTMLElement) => element.offsetWidth * element.offsetHeight
const zIndexOf = (element: Element) => parseInt(getComputedStyle(element).zIndex)

/** The `z-index` that decides whether an element lies over the layer. */
function levelOf(element: Element, layer: HTMLElement): number {
  let outermost = 0
  for (let box: Element | null = element; box && !box.contains(layer); box = box.parentElement)
    outermost = zIndexOf(box) || outermost
  return outermost
}

/** The window's corners, and the middle of what shows of each element that has a `z-index`. */
function pointsToTest(page: Document): number[][] {
  // The margin keeps clear of a scroll bar.
  const [right, bottom] = [page.documentElement.clientWidth - 20, (page.defaultView?.innerHeight ?? 0) - 20]
  const middle = (from: number, to: number, most: number) => (Math.max(from, 0) + Math.min(to, most)) / 2
  const stacked = [...page.body.querySelectorAll('*')]
    .filter((element) => zIndexOf(element) > 0)
    .map((element) => element.getBoundingClientRect())
    .filter(
      (box) =>
        box.width * box.height > 0 && box.right > 0 && box.bottom > 0 && box.left < right && box.top < bottom,
    )
    .map((box) => [middle(box.left, box.right, right), middle(box.top, box.bottom, bottom)])
  return [[20, 2], [right, 2], [20, bottom], [right, bottom], ...stacked]
}

/** Raises the layer where it stands, and says whether it then covers the window. */
function raise(layer: HTMLElement, points: number[][]): boolean {
  const uncovered = () =>
    points
      .flatMap(([x, y]) => rootOf(layer).elementFromPoint?.(x, y) ?? [])
      .filter((hit) => !layer.contains(hit) && !hit.closest(TOAST))
  // That is enough for whatever is positioned without a `z-index`.
  layer.style.zIndex = '1'
  const level = Math.max(1, ...uncovered().map((hit) => levelOf(hit, layer)))
  return [level, level + 1].some((tried) => {
    layer.style.zIndex = String(tried)
    return uncovered().length === 0
  })
}

/** Draws the layer's edges out from a transformed box to those of the window. */
function stretch(layer: HTMLElement): void {
  const { top, right, bottom, left, width } = layer.getBoundingClientRect()
  const { documentElement, defaultView } = pageOf(layer)
  const gaps = [top, documentElement.clientWidth - right, (defaultView?.innerHeight ?? 0) - bottom, left]
  layer.style.inset = gaps.map((gap) => `${(-gap * layer.offsetWidth) / width}px`).join(' ')
}

/** A host's dialog keeps the focus inside itself, and a shadow root has the styles. */
function mayMove(layer: HTMLElement): boolean {
  const page = pageOf(layer)
  return (
    rootOf(layer) === page &&
    !layer.parentElement?.closest(HOST_DIALOG) &&
    !page.fullscreenElement?.contains(layer)
  )
}

/** Whether something of the host's, such as a dialog or its backdrop, lies over the middle of the layer. */
export function isCovered(layer: HTMLElement): boolean {
  const { x, y, width, height } = layer.getBoundingClientRect()
  const hits = rootOf(layer).elementsFromPoint?.(x + width / 2, y + height / 2) ?? []
  return hits.findIndex((hit) => layer.contains(hit)) > 0
}

/** Gives the function that takes the layer back to where it was. */
export function keepOverPage(layer: HTMLElement): () => void {
  const [page, home] = [pageOf(layer), layer.parentElement]
  const listening = new AbortController()
  let needsTopLayer = false
  let ownLevel = ''

  function setInTopLayer(isIn: boolean): void {
    if (!isIn) return layer.removeAttribute('popover')
    if (layer.popover) return
    layer.popover = 'manual'
    layer.showPopover?.()
  }

  /** A transform or a stacking context around the card shuts the layer in, so these are tried in turn. */
  function place(): void {
    if (needsTopLayer || layer.parentElement !== home) return
    const [points, focused] = [pointsToTest(page), layer.querySelector<HTMLElement>(':focus')]
    const moveToBody = () => page.body.append(layer)
    const stay = () => (layer.style.inset = '')
    const useTopLayer = () => (stay(), setInTopLayer((needsTopLayer = true)))
    const ways = mayMove(layer) ? [stay, moveToBody] : [stay, () => stretch(layer), useTopLayer]
    ways.some((way) => (way(), raise(layer, points)))
    focused?.focus({ preventScroll: true })
    ownLevel = layer.style.zIndex
  }

  /** Whatever the host gives the focus is on top, even if it would have lain under the layer. */
  function onFocus(event: FocusEvent): void {
    const isOurs = event.composedPath().includes(layer)
    const theirs = isOurs ? 0 : levelOf(event.target as Element, layer)
    layer.style.zIndex = theirs > 0 && theirs <= Number(ownLevel) ? String(theirs - 1) : ownLevel
    setInTopLayer(needsTopLayer && isOurs)
  }

  /** A card that lifts under the pointer gets its transform only then, which shrinks the layer. */
  function onResize(): void {
    if (areaOf(layer) < firstArea) requestAnimationFrame(() => listening.signal.aborted || place())
  }

  place()
  const firstArea = areaOf(layer)
  const observer = globalThis.ResizeObserver && new ResizeObserver(onResize)
  observer?.observe(layer)
  page.defaultView?.addEventListener('resize', () => layer.style.inset && place(), {
    signal: listening.signal,
  })
  page.addEventListener('focusin', onFocus, { signal: listening.signal, capture: true })

  return () => {
    listening.abort()
    observer?.disconnect()
    setInTopLayer(false)
    if (layer.parentElement !== home) home?.append(layer)
  }
}
