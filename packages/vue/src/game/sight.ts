import { pageOf } from '../browser/tree.js'
import { findUncoveredSpot, type Spot } from './cover.js'

/** Some drawers close by `visibility` or `opacity`, and no event tells of that, so we also check on a timer. */
const CHECK_MS = 1000
/** A cover may also go without an event. Noticing that late would give the player free time. */
const COVERED_CHECK_MS = 200
/** Most dialogs and full screens send one of these as they come and go. */
const COVER_EVENTS = ['focusin', 'fullscreenchange', 'toggle', 'close']
const FADE_EVENTS = ['animationend', 'transitionend']

/**
 * Keeps reporting whether a board can be seen: it is on the screen, no style hides it, and nothing covers it.
 * `root` is the card around it. Gives the function that stops this.
 */
export function watchSight(
  root: HTMLElement,
  board: HTMLElement,
  report: (isSeen: boolean) => void,
): () => void {
  /** Unknown until the observer first answers. */
  let isOnScreen: boolean | undefined
  let isCovered = false
  let lastUncovered: Spot | undefined
  let coverTimer: ReturnType<typeof setTimeout> | undefined

  /** Hit tests are slow, so while the board is covered most checks try only the spot that was last uncovered. */
  function checkVisibility(triesOneSpot = isCovered): void {
    if (isOnScreen === undefined) return
    // The card's own panels hide the board too, but they are part of play, so we ask about the area around both.
    const area = board.closest('.pw-play') ?? board
    const isShown =
      isOnScreen && area.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) !== false
    const spots = triesOneSpot && lastUncovered ? [lastUncovered] : undefined
    const uncovered = isShown ? findUncoveredSpot(root, board, spots) : undefined
    lastUncovered = uncovered ?? lastUncovered
    isCovered = isShown && !uncovered
    clearTimeout(coverTimer)
    if (isCovered) coverTimer = setTimeout(() => checkVisibility(), COVERED_CHECK_MS)
    report(!!uncovered)
  }

  const observer = new IntersectionObserver(
    (entries) => {
      // A board that only touches the edge of the screen counts as intersecting, so we ask for an area.
      const { width, height } = entries[entries.length - 1].intersectionRect
      isOnScreen = width * height > 0
      checkVisibility(false)
    },
    { threshold: 0.01 },
  )

  /** Observing anew makes the observer answer again, but only with the next frame. The rest is checked at once. */
  function checkAfresh(): void {
    observer.disconnect()
    observer.observe(board)
    checkVisibility()
  }

  /** A dialog that fades in around the card is still transparent when it first meets the screen. */
  function onFadeEnd({ target }: Event): void {
    if ((target as Node).contains(root)) checkAfresh()
  }

  /** Play itself moves the focus all the time, and should not pay for a hit test. */
  function onCoverEvent(event: Event): void {
    if (isCovered || !event.composedPath().includes(root)) checkVisibility()
  }

  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  for (const type of FADE_EVENTS) root.getRootNode().addEventListener(type, onFadeEnd, options)
  for (const type of COVER_EVENTS) pageOf(root).addEventListener(type, onCoverEvent, options)

  const timer = setInterval(checkAfresh, CHECK_MS)
  checkAfresh()
  return () => {
    listening.abort()
    clearInterval(timer)
    clearTimeout(coverTimer)
    observer.disconnect()
  }
}
