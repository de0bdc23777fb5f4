import { computed, onScopeDispose, ref, shallowReactive, watch, type Ref } from 'vue'

/** The share of the card's shorter side that a game's board takes at least. */
const BOARD_SHARE = 0.7
/** The narrowest column in which the keypad and buttons can stand beside a board, with its gap. */
const SIDE_PX = 162
/** Below this height a panel needs the toolbar's room too, and below the next every row is made slimmer. */
const SHORT_PX = 330
const TINY_PX = 240
const DEFAULT_MAX_WIDTH_PX = 720

const MESSAGES_PX = 44
const TOOLBAR_PX = 36
/** The lanes of a race against the bot. */
export const LANES_PX = 38

/** The pixels that the message line and the toolbar take under a game's board. */
export const rowsAroundBoard = (hasToolbar: boolean): number => MESSAGES_PX + (hasToolbar ? TOOLBAR_PX : 0)

export type Layout = ReturnType<typeof useLayout>

/** Follows the room under a card's header. CSS does the sizing, and this only says how to arrange things. */
export function useLayout(root: Readonly<Ref<HTMLElement | undefined>>) {
  const body = ref<HTMLElement>()
  /** Until a browser has measured it, the card counts as roomy. */
  const width = ref(Infinity)
  const height = ref(Infinity)
  const shorterSide = ref(0)
  const bottomPadding = ref(0)
  const rows = shallowReactive(new Set<() => number>())
  /** Set by a card that has the rules of `compact.css`. */
  const canBeCompact = ref(false)

  /** Counts a row's pixels against the board's, for as long as the caller is mounted. */
  function addRow(pixels: () => number): void {
    rows.add(pixels)
    onScopeDispose(() => rows.delete(pixels))
  }

  const leastBoard = computed(() => (canBeCompact.value ? BOARD_SHARE * shorterSide.value : 0))
  const heightForBoard = computed(() => [...rows].reduce((left, row) => left - row(), height.value))
  const isWide = computed(() => {
    const stacked = Math.min(width.value, heightForBoard.value)
    const beside = Math.min(height.value, width.value - SIDE_PX)
    return width.value >= 2 * SIDE_PX && beside > stacked + 8 && beside >= leastBoard.value
  })
  const isCompact = computed(
    () =>
      canBeCompact.value && !isWide.value && heightForBoard.value < Math.min(width.value, leastBoard.value),
  )
  const shape = computed(() => {
    if (isWide.value) return 'wide'
    return height.value < TINY_PX ? 'tiny' : height.value < SHORT_PX ? 'short' : undefined
  })

  /** The default limit on width is for cards whose width decides their height. */
  function liftMaxWidth(card: HTMLElement, room: HTMLElement): void {
    card.toggleAttribute('data-fitted', false)
    if (card.offsetWidth < DEFAULT_MAX_WIDTH_PX) return
    const given = room.offsetHeight
    room.style.flex = 'none'
    const natural = room.offsetHeight
    room.style.flex = ''
    // A `min-height` stretches the card too, but would let its height follow an unlimited width.
    if (card.toggleAttribute('data-fitted', given !== natural) && room.offsetHeight > given)
      card.toggleAttribute('data-fitted')
  }

  function measure(): void {
    const [card, room] = [root.value, body.value]
    if (!card || !room?.offsetWidth) return
    liftMaxWidth(card, room)
    width.value = room.offsetWidth
    height.value = room.offsetHeight
    shorterSide.value = Math.min(card.offsetWidth, card.offsetHeight)
    bottomPadding.value = parseFloat(getComputedStyle(card).paddingBottom)
  }

  watch(
    body,
    (room, _, onCleanup) => {
      if (!room || !globalThis.ResizeObserver) return
      // Measuring may resize the card, which an observer's own callback must not do.
      const observer = new ResizeObserver(() => requestAnimationFrame(measure))
      observer.observe(room)
      measure()
      onCleanup(() => observer.disconnect())
    },
    { flush: 'post' },
  )

  return { body, width, height, shape, isCompact, bottomPadding, canBeCompact, addRow }
}
