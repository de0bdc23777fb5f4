import { cellGestures } from '../../../grid/gestures.js'
import type { InputTarget } from './input-target.js'
import type { FloatingKeypad } from './useFloatingKeypad.js'
import type { PenInput } from './usePen.js'
import type { Selection } from './useSelection.js'

/** What a mouse or a finger does on the board. */
export function cellPointer(
  target: InputTarget,
  selection: Selection,
  keypad: FloatingKeypad,
  pen: PenInput,
) {
  /** A double tap enters a cell's only note. */
  function tap(cell: number, isSecond: boolean): void {
    const { notes, centerNotes = [] } = target.cells.value[cell]
    const [only, another] = new Set([...notes, ...centerNotes])
    selection.select(cell)
    if (!isSecond || !only || another || pen.picked.value !== undefined) return pen.activate()
    keypad.close()
    target.write([cell], only, 'digit')
  }

  return cellGestures(selection.cursor, {
    tap({ cell, isSecond, isModified }) {
      if (!isModified) return tap(cell, isSecond)
      selection.toggle(cell)
      keypad.open()
    },
    drag({ from, entered, isFirst, isModified }) {
      const kept = isFirst && !isModified ? [] : selection.cells.value
      selection.selectAndFocus(...kept, from, ...entered)
    },
    dragEnd: keypad.open,
  })
}
