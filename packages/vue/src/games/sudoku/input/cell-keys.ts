import { hasModifier, letterOf, type KeyHandler } from '../../../browser/keys.js'
import { digitKey } from './digit-keys.js'
import type { InputTarget } from './input-target.js'
import type { FloatingKeypad } from './useFloatingKeypad.js'
import type { PenInput } from './usePen.js'
import type { Selection } from './useSelection.js'

/** What the keyboard does on the board. */
export function cellKeys(
  target: InputTarget,
  selection: Selection,
  keypad: FloatingKeypad,
  pen: PenInput,
): KeyHandler {
  const { cursor, select } = selection

  return (event) => {
    const typed = digitKey(event, target.puzzle.value.size)
    const next = cursor.after(event)
    const isPlain = !hasModifier(event)
    const selectsAll = !isPlain && !event.altKey && letterOf(event) === 'a' && cursor.isTarget(event)

    if (target.extras?.value?.onKey(event)) return true
    if (typed) pen.press(typed.digit, typed.shifted)
    else if (next !== undefined)
      selection.selectAndFocus(...(event.shiftKey ? selection.cells.value : []), next)
    else if (selectsAll) select(...target.cells.value.keys(), cursor.tabStop())
    else if (event.key === 'Escape' && keypad.isOpen.value) keypad.close()
    else if (event.key === 'Escape' && selection.cells.value.size > 1) select(cursor.tabStop())
    else if (isPlain && target.hasNotes() && letterOf(event) === 'n') pen.toggleNotes()
    else if (cursor.isTapKey(event)) pen.activate()
    else return false
    return true
  }
}
