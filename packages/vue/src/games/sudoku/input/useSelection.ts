import { computed, shallowRef, watch } from 'vue'
import type { FocusScope } from '../../../browser/focus-scope.js'
import { createCursor } from '../../../grid/cursor.js'

export type Selection = ReturnType<typeof useSelection>

/** The cells that the player has picked. The cursor is on the one that was picked last. */
export function useSelection(focus: FocusScope, size: () => number) {
  const cells = shallowRef<ReadonlySet<number>>(new Set())
  const cursor = createCursor(
    focus,
    computed({
      get: () => [...cells.value].at(-1),
      set: (cell) => (cell === undefined ? select() : select(cell)),
    }),
  )

  function select(...chosen: number[]): void {
    // A cell that is named twice takes its later place.
    cells.value = new Set([...new Set(chosen.reverse())].reverse())
  }

  function selectAndFocus(...chosen: number[]): void {
    select(...chosen)
    focus.cellAt(cursor.tabStop())?.focus()
  }

  /** Adds a cell, or drops it unless it is the only one. */
  function toggle(cell: number): void {
    const others = [...cells.value].filter((other) => other !== cell)
    selectAndFocus(...others, ...(cells.value.has(cell) && others.length ? [] : [cell]))
  }

  // Another size renumbers the cells. The first is the only one that is sure to stay, and keep the focus.
  watch(size, () => (cursor.hasFocus() ? cursor.moveTo(0) : select()))

  return { cells, cursor, select, selectAndFocus, toggle }
}
