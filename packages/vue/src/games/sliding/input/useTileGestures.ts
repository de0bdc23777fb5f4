import type { SlidingPuzzle } from '@puzzle-widgets/core'
import { runFrom, type Direction } from '@puzzle-widgets/core/internal/sliding'
import { shallowRef } from 'vue'
import { useListener } from '../../../browser/lifecycle.js'
import { cellOf } from '../../../grid/cell-elements.js'
import { tapListener } from '../../../grid/tap.js'
import { VECTORS, type TileDrag } from '../board/view.js'

/** Less movement than this is a tap with an unsteady hand. */
const TAP_SLOP_PX = 10
const SWIPE_PX = 24

interface GestureTarget {
  board(): SlidingPuzzle
  cellAt(cell: number): HTMLElement | undefined
  enabled(): boolean
  movesOnHover(): boolean
  push(cell: number): void
  swipe(direction: Direction): void
}

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'R' : 'L'
  return dy > 0 ? 'D' : 'U'
}

/** Taps, hovering, and the drags and swipes that move tiles by pixels and not from cell to cell. */
export function useTileGestures(target: GestureTarget) {
  const drag = shallowRef<TileDrag>()
  let press: { id: number; cell: number; x: number; y: number; board: SlidingPuzzle } | undefined
  let moved = false
  let hovered: number | undefined

  function hover(event: PointerEvent): void {
    const cell = cellOf(event)
    if (cell === hovered || event.pointerType === 'touch') return
    hovered = cell
    if (cell !== undefined && target.movesOnHover() && runFrom(target.board(), cell)) target.push(cell)
  }

  function release(): void {
    press = drag.value = undefined
  }

  const listeners = {
    pointerdown(event: PointerEvent): void {
      const cell = cellOf(event)
      moved = false
      if (event.button > 0 || cell === undefined || !target.enabled()) return
      press = { id: event.pointerId, cell, x: event.clientX, y: event.clientY, board: target.board() }
    },

    pointermove(event: PointerEvent): void {
      if (press && (event.buttons === 0 || press.board !== target.board())) release()
      if (!press) return hover(event)
      const [dx, dy] = [event.clientX - press.x, event.clientY - press.y]
      if (event.pointerId !== press.id || (!moved && Math.hypot(dx, dy) < TAP_SLOP_PX)) return
      const element = event.currentTarget as HTMLElement
      // Capturing any earlier would take the click away from its cell.
      if (!moved && event.isTrusted) element.setPointerCapture(event.pointerId)
      moved = true
      const run = runFrom(press.board, press.cell)
      if (!run) return
      const [x, y] = VECTORS[run.direction]
      // The cell as drawn, since the pointer moves in the same units whatever scale the host applies.
      const { width, height } = (target.cellAt(press.cell) ?? element).getBoundingClientRect()
      const share = (dx * x) / width + (dy * y) / height
      drag.value = { ...run, share: Math.max(0, Math.min(1, share)) }
    },

    pointerup(event: PointerEvent): void {
      if (event.pointerId !== press?.id) return
      const [dx, dy] = [event.clientX - press.x, event.clientY - press.y]
      const direction = directionOf(dx, dy)
      const isSwipe = Math.hypot(dx, dy) >= SWIPE_PX
      const isAlongRun = runFrom(press.board, press.cell)?.direction === direction
      moved ||= isSwipe
      if (isSwipe && !isAlongRun) target.swipe(direction)
      // A short skid is a hurried click, unless the tile was dragged out and brought back.
      else if (isSwipe || (moved && Math.hypot(dx, dy) >= TAP_SLOP_PX)) target.push(press.cell)
      release()
    },

    pointercancel: release,

    click: tapListener(
      ({ cell }) => target.push(cell),
      () => moved,
    ),
  }

  // A quick flick can leave the board before the pointer is captured.
  useListener(
    () => globalThis.window,
    'pointerup',
    (event) => press && listeners.pointerup(event as PointerEvent),
  )

  return { drag, listeners }
}
