import { pageOf } from '../browser/tree.js'
import { findOpenSpot, type Spot } from './cover.js'

/** No event tells of `visibility` or `opacity`, by which some drawers close, or of a board with no size. */
const CHECK_MS = 1000
/** A cover may also go without an event, and a late start would make the time too short. */
const COVERED_CHECK_MS = 200
/** Most dialogs and full screens send one of these as they come and go. */
const COVER_EVENTS = ['focusin', 'fullscreenchange', 'toggle', 'close']

/** Keeps telling whether the board in `root` can be seen, until the function that it gives is called. */
export function watchSight(root: HTMLElement, tell: (isSeen: boolean) => void): () => void {
  /** The browser's last answer. */
  let sighting: IntersectionObserverEntry | undefined
  let isCovered = false
  let lastOpen: Spot | undefined
  let coverTimer: ReturnType<typeof setTimeout> | undefined

  /** Hit tests are slow, so between the browser's answers a known cover is probed at one spot only. */
  function judge(isQuick = isCovered): void {
    if (!sighting) return
    const { target, intersectionRect } = sighting
    // The card's own panels hide the board too, but they are part of play.
    const styled = target.closest('.pw-play') ?? target
    // A board that only touches the edge of the screen counts as intersecting, so we ask for an area.
    const isShown =
      intersectionRect.width * intersectionRect.height > 0 &&
      styled.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) !== false
    const open = isShown
      ? findOpenSpot(root, target, isQuick && lastOpen ? [lastOpen] : undefined)
      : undefined
    lastOpen = open ?? lastOpen
    isCovered = isShown && !open
    clearTimeout(coverTimer)
    if (isCovered) coverTimer = setTimeout(() => judge(), COVERED_CHECK_MS)
    tell(!!open)
  }

  const observer = new IntersectionObserver(
    (entries) => {
      sighting = entries[entries.length - 1]
      judge(false)
    },
    { threshold: 0.01 },
  )

  // Observing anew always brings an answer, but only with the next frame. What needs none is judged at once.
  function look(): void {
    const board = root.querySelector('[role=grid]')
    observer.disconnect()
    if (board) observer.observe(board)
    if (board !== sighting?.target) sighting = undefined
    judge()
  }

  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  // A dialog that fades in is still clear when it first meets the screen.
  const lookAfterFade = ({ target }: Event) => (target as Node).contains(root) && look()
  for (const type of ['animationend', 'transitionend'])
    root.getRootNode().addEventListener(type, lookAfterFade, options)
  // Play itself moves the focus all the time, and should not pay for a hit test.
  const judgeCover = (event: Event) => (!isCovered && event.composedPath().includes(root)) || judge()
  for (const type of COVER_EVENTS) pageOf(root).addEventListener(type, judgeCover, options)

  const timer = setInterval(look, CHECK_MS)
  look()
  return () => {
    listening.abort()
    clearInterval(timer)
    clearTimeout(coverTimer)
    observer.disconnect()
  }
}
