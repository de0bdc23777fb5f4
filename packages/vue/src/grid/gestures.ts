import { cellOf } from './cell-elements.js'
import { cellsTowards } from './cells.js'
import type { GridCursor } from './cursor.js'
import { isModified, tapListener, type Tap } from './tap.js'

/** One step of a drag. Painting takes all its cells, a line `from` and `entered`, and a box the last of them. */
export interface DragStep {
  /** Where the pointer was last. At the first step, that is where it was pressed. */
  from: number
  /** The cells since then, with those that a fast pointer jumped over. Each touches the one before. */
  entered: number[]
  isFirst: boolean
  /** Whether Ctrl, Cmd or Shift is held. */
  isModified: boolean
}

export interface Gestures {
  tap(tap: Tap): void
  drag?(step: DragStep): void
  /** The pointer was let go, on the board or off it. */
  dragEnd?(): void
}

/** A drag that only clips a cell's edge or corner does not mean it. */
function isWellInside({ clientX, clientY }: PointerEvent, cell: Element | undefined): boolean {
  if (!cell) return false
  const { x, y, width } = cell.getBoundingClientRect()
  return Math.hypot(clientX - x - width / 2, clientY - y - width / 2) <= width / 2
}

/** Listeners for a `GridBoard`, which tell taps from drags across its cells. */
export function cellGestures({ scope, size }: GridCursor, { tap, drag, dragEnd }: Gestures) {
  /** Where a pressed pointer was last. */
  let held: number | undefined
  let isDragged = false

  return {
    pointerdown(event: PointerEvent): void {
      held = event.button ? undefined : cellOf(event)
      isDragged = false
      // A finger would otherwise stay with the cell that it first touched.
      const target = event.target as Element
      if (target.hasPointerCapture?.(event.pointerId)) target.releasePointerCapture(event.pointerId)
    },
    // A modified click leaves the focus, and so the cursor, for the game to move.
    mousedown: (event: MouseEvent) => isModified(event) && event.preventDefault(),
    pointermove(event: PointerEvent): void {
      if (!event.buttons) held = undefined
      if (held === undefined || !drag) return
      const cell = cellOf(event)
      if (cell === undefined || cell === held || !isWellInside(event, scope.cellAt(cell))) return
      if (!isDragged && dragEnd)
        event.view?.addEventListener('pointerup', dragEnd, { once: true, capture: true })
      const entered = cellsTowards(held, cell, size().cols)
      drag({ from: held, entered, isFirst: !isDragged, isModified: isModified(event) })
      held = cell
      isDragged = true
    },
    click: tapListener(tap, () => isDragged),
  }
}
