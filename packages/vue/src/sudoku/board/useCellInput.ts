import { computed, ref, watch } from 'vue'
import { cellElement } from '../../frame/grid.js'
import { consume, cursorAfter, hasModifier, letterOf } from '../../frame/keys.js'
import type { Card } from '../../frame/useCard.js'
import { digitKey } from './keys.js'

interface CellInputTarget {
  size(): number
  /** Whether a click on the cell opens the floating keypad. */
  opensKeypad(cell: number): boolean
  /** Digit 0 erases. */
  write(cell: number, digit: number, asNote: boolean): void
  /** Absent where there are no notes. */
  notesToggled?(on: boolean): void
}

export type CellInput = ReturnType<typeof useCellInput>

/** The cursor, the keypad and the notes switch: turns clicks and keys into digits for a cell. */
export function useCellInput(card: Card, target: CellInputTarget) {
  const selected = ref<number>()
  const notesMode = ref(false)
  const keypadWanted = ref(false)
  const keypadOpen = computed(
    () => keypadWanted.value && selected.value !== undefined && target.opensKeypad(selected.value),
  )

  const elementOf = (cell = 0) => cellElement(card.root.value, cell)
  const closeKeypad = () => void (keypadWanted.value = false)

  function select(cell: number | undefined): void {
    if (cell !== selected.value) closeKeypad()
    selected.value = cell
  }

  function activate(cell: number): void {
    select(cell)
    keypadWanted.value = !keypadOpen.value && target.opensKeypad(cell)
  }

  function press(digit: number, shifted = false): void {
    if (selected.value === undefined) return card.focus()
    const asNote = !!target.notesToggled && digit > 0 && (notesMode.value || shifted)
    // Notes come in batches, so the keypad stays for the next.
    if (!asNote) closeKeypad()
    target.write(selected.value, digit, asNote)
  }

  function toggleNotes(): void {
    notesMode.value = !notesMode.value
    target.notesToggled?.(notesMode.value)
  }

  function onKey(event: KeyboardEvent): void {
    const size = target.size()
    const cell = selected.value
    const typed = digitKey(event, size)
    const next = cursorAfter(event, cell ?? 0, size, size)
    const isPlain = !hasModifier(event)
    const activates = isPlain && (event.key === 'Enter' || event.key === ' ')

    if (typed) press(typed.digit, typed.shifted)
    else if (next !== undefined) elementOf(next)?.focus()
    else if (event.key === 'Escape' && keypadOpen.value) closeKeypad()
    else if (isPlain && target.notesToggled && letterOf(event) === 'n') toggleNotes()
    else if (activates && cell !== undefined && event.target === elementOf(cell)) activate(cell)
    else return
    consume(event)
  }

  watch(keypadOpen, (open) => {
    if (open) return
    closeKeypad()
    void card.keepFocus()
  })
  // Another size renumbers the cells. The first is the only one that is sure to stay, and keep the focus.
  watch(target.size, () => {
    const hadFocus = elementOf(selected.value)?.matches(':focus')
    select(hadFocus ? 0 : undefined)
    if (hadFocus) elementOf(0)?.focus({ preventScroll: true })
  })

  return {
    selected,
    notesMode,
    keypadOpen,
    elementOf,
    select,
    activate,
    closeKeypad,
    press,
    toggleNotes,
    onKey,
  }
}
