import { ref, type Ref } from 'vue'
import type { FocusScope } from '../browser/focus-scope.js'
import { hasModifier } from '../browser/keys.js'
import type { GridSize } from './cells.js'

export type GridCursor = ReturnType<typeof createCursor>

/** Where an arrow, Home or End takes the cursor. It stops at the edges. */
function cursorAfter(event: KeyboardEvent, cell: number, { rows, cols }: GridSize): number | undefined {
  const column = cell % cols
  const toCorner = event.ctrlKey || event.metaKey
  if (event.key === 'Home' && !event.altKey) return toCorner ? 0 : cell - column
  if (event.key === 'End' && !event.altKey) return toCorner ? rows * cols - 1 : cell - column + cols - 1
  if (hasModifier(event)) return undefined
  return {
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < cols - 1 ? cell + 1 : cell,
    ArrowUp: cell >= cols ? cell - cols : cell,
    ArrowDown: cell < (rows - 1) * cols ? cell + cols : cell,
  }[event.key]
}

/**
 * The cell that has a board's one tab stop, which is the first until there is another. A `GridBoard` that is
 * given a cursor is playable: it registers with the `scope`, and sets `cell` to whichever takes the focus.
 */
export function createCursor(scope: FocusScope, cell: Ref<number | undefined> = ref()) {
  const tabStop = () => cell.value ?? 0
  const hasFocus = () => !!scope.cellAt(tabStop())?.matches(':focus')
  const isTarget = (event: Event) => event.target === scope.cellAt(tabStop())

  function size(): GridSize {
    const { rows = 1, cols = 1 } = scope.board.value ?? {}
    return { rows, cols }
  }

  /** The cell to which a key leads, if it is one that moves the cursor. */
  const after = (event: KeyboardEvent) => cursorAfter(event, tabStop(), size())

  return {
    scope,
    cell,
    tabStop,
    size,
    hasFocus,
    /** Whether an event comes from the cursor's cell, and not from a button beside the board. */
    isTarget,
    after,
    /** Moves the cursor by the game's choice. The focus goes along only if the cursor had it. */
    moveTo(next: number): void {
      const hadFocus = hasFocus()
      cell.value = next
      if (hadFocus) scope.cellAt(next)?.focus({ preventScroll: true })
    },
    /** Handles the arrows, Home and End. */
    onKey(event: KeyboardEvent): boolean {
      const next = after(event)
      if (next !== undefined) scope.cellAt(next)?.focus()
      return next !== undefined
    },
    /** Whether a key is the keyboard's tap on the cursor's cell. */
    isTapKey: (event: KeyboardEvent): boolean =>
      (event.key === 'Enter' || event.key === ' ') && !hasModifier(event) && isTarget(event),
  }
}
