import { ref, watch } from 'vue'
import type { InputTarget, Pen } from './input-target.js'
import type { FloatingKeypad } from './useFloatingKeypad.js'
import type { Selection } from './useSelection.js'

export type PenInput = ReturnType<typeof usePen>

/** What a digit writes in the selected cells: an entry, a note or a colour. */
export function usePen(target: InputTarget, selection: Selection, keypad: FloatingKeypad) {
  const { hasNotes } = target
  const pen = ref<Pen>('digit')
  /** Under digit first, what a tap on a cell writes. */
  const picked = ref<number>()

  function press(digit: number, asNote?: boolean): void {
    const chosen = [...selection.cells.value]
    if (chosen.length === 0) return selection.cursor.scope.focus()
    // A note that cannot be written must not become an entry, which might count as a mistake.
    if (asNote && digit && pen.value === 'digit' && !hasNotes()) return
    // One digit in several cells can only be meant as a note.
    const isNote = hasNotes() && pen.value === 'digit' && (asNote || chosen.length > 1)
    const used = isNote ? 'corner' : pen.value
    // Notes come in batches, so the keypad stays for the next.
    if (used === 'digit' || !digit) keypad.close()
    target.write(used === 'digit' && digit ? chosen.slice(-1) : chosen, digit, used)
  }

  /** What a tap or Enter does: it writes the picked digit, or else offers the keypad. */
  function activate(): void {
    if (picked.value === undefined) keypad.toggle()
    else press(picked.value)
  }

  function togglePen(next: Pen): void {
    pen.value = pen.value === next ? 'digit' : next
  }

  function toggleNotes(): void {
    if (!hasNotes() || target.isOff()) return
    togglePen('corner')
    target.notesToggled?.(pen.value === 'corner')
  }

  watch(hasNotes, () => (pen.value = 'digit'))

  return { pen, picked, press, activate, togglePen, toggleNotes }
}
