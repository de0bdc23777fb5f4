import { computed } from 'vue'
import type { FocusScope } from '../../../browser/focus-scope.js'
import type { CellSelection } from '../board/view.js'
import { cellKeys } from './cell-keys.js'
import { cellPointer } from './cell-pointer.js'
import type { InputTarget } from './input-target.js'
import { useFloatingKeypad } from './useFloatingKeypad.js'
import { usePen } from './usePen.js'
import { useSelection } from './useSelection.js'

export type CellInput = ReturnType<typeof useCellInput>

/** Joins the selection, the keypad and the pen into the input that turns clicks and keys into digits for cells. */
export function useCellInput(target: InputTarget, focus: FocusScope) {
  const { puzzle, cells, isOff, hasNotes, extras } = target
  const selection = useSelection(focus, () => puzzle.value.size)
  const keypad = useFloatingKeypad(target, selection)
  const penInput = usePen(target, selection, keypad)
  const { pen, picked, press, togglePen, toggleNotes } = penInput

  return {
    puzzle,
    cells,
    isOff,
    extras,
    cursor: selection.cursor,
    selection: computed((): CellSelection => ({
      cells: selection.cells.value,
      cursor: selection.cursor.cell.value,
      hasFocus: focus.engaged.value,
      digit: pen.value === 'color' ? undefined : picked.value,
    })),
    select: selection.select,
    keypadCells: keypad.cells,
    closeKeypad: keypad.close,
    hasNotes,
    notesMode: computed(() => pen.value === 'corner'),
    pen,
    picked,
    press,
    togglePen,
    toggleNotes,
    boardListeners: cellPointer(target, selection, keypad, penInput),
    onBoardError: target.onBoardError,
    onKey: cellKeys(target, selection, keypad, penInput),
  }
}
