import { cellOf } from '../../../browser/grid.js'

interface Gestures {
  size(): number
  selected(): ReadonlySet<number>
  /** The last cell becomes the cursor. */
  choose(...cells: number[]): void
  tap(cell: number, isSecond: boolean): void
  /** A drag, or a click that adds a cell, is over. */
  chosen(): void
}

const DOUBLE_TAP_MS = 350

const adds = (event: MouseEvent) => event.ctrlKey || event.metaKey || event.shiftKey

/** A drag that only clips a cell's edge or corner does not mean it. */
function isWellInside({ target, clientX, clientY }: PointerEvent): boolean {
  const { x, y, width } = ((target as Element).closest('.pw-cell') as Element).getBoundingClientRect()
  return Math.hypot(clientX - x - width / 2, clientY - y - width / 2) <= width / 2
}

/** The cells on the straight way between two, without the first. A fast pointer reports none of them. */
function cellsTowards(from: number, to: number, size: number): number[] {
  const across = (to % size) - (from % size)
  const down = (to - from - across) / size
  const length = Math.max(Math.abs(across), Math.abs(down))
  const part = (whole: number, step: number) => Math.round((whole * (step + 1)) / length)
  return Array.from({ length }, (_, step) => from + part(down, step) * size + part(across, step))
}

/** Listeners for a board, which tell taps, double taps, drags and clicks with a modifier apart. */
export function cellGestures({ size, selected, choose, tap, chosen }: Gestures) {
  /** Where a pressed pointer was last. */
  let held: number | undefined
  let dragged = false
  let lastTouch: { cell?: number; at: number } | undefined

  return {
    pointerdown(event: PointerEvent) {
      held = event.button ? undefined : cellOf(event)
      dragged = false
      // A finger would otherwise stay with the cell that it first touched.
      const target = event.target as Element
      if (target.hasPointerCapture?.(event.pointerId)) target.releasePointerCapture(event.pointerId)
    },
    // Taking the focus would select that cell alone.
    mousedown: (event: MouseEvent) => adds(event) && event.preventDefault(),
    pointermove(event: PointerEvent) {
      if (!event.buttons) held = undefined
      const cell = held === undefined ? held : cellOf(event)
      if (held === undefined || cell === undefined || cell === held || !isWellInside(event)) return
      if (!dragged) event.view?.addEventListener('pointerup', chosen, { once: true, capture: true })
      choose(...(dragged || adds(event) ? selected() : []), held, ...cellsTowards(held, cell, size()))
      held = cell
      dragged = true
    },
    click(event: PointerEvent) {
      const cell = cellOf(event)
      // A screen reader's click has no count, and no press before it.
      if (cell === undefined || (dragged && event.detail)) return
      if (adds(event)) {
        const others = [...selected()].filter((other) => other !== cell)
        choose(...others, ...(selected().has(cell) && others.length ? [] : [cell]))
        return chosen()
      }
      // Not every browser counts taps.
      const isSecondTouch = lastTouch?.cell === cell && event.timeStamp - lastTouch.at < DOUBLE_TAP_MS
      lastTouch = event.pointerType === 'touch' ? { cell, at: event.timeStamp } : undefined
      tap(cell, isSecondTouch || event.detail === 2)
    },
  }
}
