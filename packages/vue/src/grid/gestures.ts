import { cellOf } from './cell-elements.js'
import { cellsTowards } from './cells.js'
import type { GridCursor } from './cursor.js'
import { isModified, tapListener, type Tap } from './tap.js'

/** One step of a drag. Painting takes `from` and `entered`, and a box reaches from `start` to `to`. */
export interface DragStep {
  /** Where the pointer was pressed, where it was last, and where it is. */
  start: number
  from: number
  to: number
  /** The cells after `from` up to `to`, with those that a fast pointer jumped over. */
  entered: number[]
  isFirst: boolean
  /** Whether Ctrl, Cmd or Shift is held. */
  isModified: boolean
}

interface Gestures {
  tap(tap: Tap): void
  drag?(step: DragStep): void
  /** The pointer was let go, on the board or off it, or else the browser took it away. */
  dragEnd?(isCancelled: boolean): void
  /** Whether a drag follows the pointer to a cell's very edge and beyond the board, as a line or a box must. */
  isExact?: boolean
}

/** A finger wobbles this far in a tap, which may cross the edge of its cell. */
const WOBBLE_PX = 8

/** Listeners for a `GridBoard`, which tell taps from drags across its cells. */
export function cellGestures({ scope, size }: GridCursor, { tap, drag, dragEnd, isExact }: Gestures) {
  let isDragged = false
  let press: AbortController | undefined

  /** A brush that only clips a cell's edge or corner does not mean it. */
  function paintedCell(event: PointerEvent): number | undefined {
    const cell = cellOf(event)
    const element = cell === undefined ? undefined : scope.cellAt(cell)
    if (!element || !event.composedPath().includes(element)) return undefined
    const { x, y, width } = element.getBoundingClientRect()
    return Math.hypot(event.clientX - x - width / 2, event.clientY - y - width / 2) <= width / 2
      ? cell
      : undefined
  }

  function isOffBoard({ clientX: x, clientY: y }: PointerEvent): boolean {
    const box = scope.board.value?.element.getBoundingClientRect()
    return !!box && (x < box.left || x > box.right || y < box.top || y > box.bottom)
  }

  function nearestCell({ clientX, clientY }: PointerEvent): number | undefined {
    const box = scope.board.value?.element.getBoundingClientRect()
    const { rows, cols } = size()
    const lineAt = (share: number, count: number) =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count)))
    return (
      box && lineAt((clientY - box.y) / box.height, rows) * cols + lineAt((clientX - box.x) / box.width, cols)
    )
  }

  /** The page is listened to, since a pointer may leave the board and come back. */
  function follow(down: PointerEvent, start: number): void {
    const { signal } = (press = new AbortController())
    let from = start
    let isOff = false

    function end(isCancelled: boolean): void {
      press?.abort()
      if (isDragged) dragEnd?.(isCancelled)
    }

    function reachedCell(event: PointerEvent): number | undefined {
      const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY)
      return isDragged || distance > WOBBLE_PX ? nearestCell(event) : undefined
    }

    /** A brush that runs off the board has passed the cell at its edge. */
    function brushedCell(event: PointerEvent): number | undefined {
      const wasOff = isOff
      isOff = cellOf(event) === undefined && isOffBoard(event)
      return isOff && !wasOff ? nearestCell(event) : paintedCell(event)
    }

    function move(event: PointerEvent): void {
      if (!event.buttons) return end(false)
      const to = isExact ? reachedCell(event) : brushedCell(event)
      if (to === undefined || to === from) return
      const entered = cellsTowards(from, to, size().cols)
      drag?.({ start, from, to, entered, isFirst: !isDragged, isModified: isModified(event) })
      from = to
      isDragged = true
    }

    const listeners = { pointermove: move, pointerup: () => end(false), pointercancel: () => end(true) }
    for (const [type, listener] of Object.entries(listeners))
      (down.target as Element).ownerDocument.addEventListener(
        type as keyof typeof listeners,
        (event) => event.pointerId === down.pointerId && listener(event),
        { capture: true, signal },
      )
  }

  return {
    pointerdown(event: PointerEvent): void {
      // A second finger, or the side of a hand, does not take over a drag.
      if (event.pointerType === 'touch' && !event.isPrimary) return
      const cell = event.button ? undefined : cellOf(event)
      press?.abort()
      isDragged = false
      if (drag && cell !== undefined) follow(event, cell)
      // A finger would otherwise stay with the cell that it first touched.
      const target = event.target as Element
      if (target.hasPointerCapture?.(event.pointerId)) target.releasePointerCapture(event.pointerId)
    },
    // A modified click leaves the focus, and so the cursor, for the game to move.
    mousedown: (event: MouseEvent) => isModified(event) && event.preventDefault(),
    click: tapListener(tap, () => isDragged),
  }
}
