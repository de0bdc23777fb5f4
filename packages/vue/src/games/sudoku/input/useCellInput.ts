import type { Sudoku } from '@puzzle-widgets/core'
import { geometryOf } from '@puzzle-widgets/core/internal'
import { computed, ref, shallowRef, watch, type Component, type Ref } from 'vue'
import type { FocusScope } from '../../../browser/focus-scope.js'
import { cellElement, cellOf } from '../../../browser/grid.js'
import { cursorAfter, hasModifier, letterOf, type KeyHandler } from '../../../browser/keys.js'
import type { CellMarks, CellSelection, SudokuCellView } from '../board/view.js'
import { cellGestures } from './cell-gestures.js'
import { digitKey } from './digit-keys.js'

/** What a key of the keypad writes. */
export type Pen = 'digit' | 'corner' | 'center' | 'color'

/** The part of the input that a first move does not need. */
export interface InputExtras extends CellMarks {
  /** Adds centre notes, colours and automatic notes. */
  decorate(views: SudokuCellView[]): SudokuCellView[]
  /** Shows what an entry did: a shake for a mistake, a sweep for a finished unit. */
  animateEntry(cell: number, views: SudokuCellView[]): void
  onKey: KeyHandler
  /** Beside the board. */
  Overlay: Component
  /** After the notes button. */
  Pens: Component
  /** In place of the keypad's digits. */
  ColorKeys: Component
}

interface InputTarget {
  puzzle: Readonly<Ref<Sudoku>>
  cells: Readonly<Ref<SudokuCellView[]>>
  isOff(): boolean
  /** Whether a click on the cell opens the floating keypad. */
  opensKeypad(cell: number): boolean
  /** Digit 0 erases. */
  write(cells: number[], digit: number, pen: Pen): void
  extras?: Readonly<Ref<InputExtras | undefined>>
  hasNotes(): boolean
  notesToggled?(on: boolean): void
}

export type CellInput = ReturnType<typeof useCellInput>

/** The selection, the keypad and the notes switch: turns clicks and keys into digits for cells. */
export function useCellInput(target: InputTarget, focus: FocusScope) {
  const { puzzle, cells, isOff, hasNotes, extras } = target
  const selected = shallowRef<ReadonlySet<number>>(new Set())
  /** The cell that was selected last. */
  const cursor = computed(() => [...selected.value].at(-1))
  const pen = ref<Pen>('digit')
  /** Under digit first, what a tap on a cell writes. */
  const picked = ref<number>()
  const keypadWanted = ref(false)
  const keypadOpen = computed(
    () => keypadWanted.value && !isOff() && [...selected.value].some(target.opensKeypad),
  )

  const elementOf = (cell = 0) => cellElement(focus.root.value, cell)
  const closeKeypad = () => void (keypadWanted.value = false)

  function select(...chosen: number[]): void {
    if (chosen.at(-1) !== cursor.value) closeKeypad()
    // A cell that is named twice takes its later place.
    selected.value = new Set([...new Set(chosen.reverse())].reverse())
  }

  function choose(...chosen: number[]): void {
    select(...chosen)
    elementOf(cursor.value)?.focus()
  }

  function activate(): void {
    if (picked.value === undefined) keypadWanted.value = !keypadOpen.value
    else press(picked.value)
  }

  function tap(cell: number, isSecond: boolean): void {
    const { notes, centerNotes = [] } = cells.value[cell]
    const [only, another] = new Set([...notes, ...centerNotes])
    select(cell)
    if (!isSecond || !only || another || picked.value !== undefined) return activate()
    closeKeypad()
    target.write([cell], only, 'digit')
  }

  function press(digit: number, asNote?: boolean): void {
    const chosen = [...selected.value]
    if (chosen.length === 0) return focus.focus()
    // A note that cannot be written must not become an entry, which might count as a mistake.
    if (asNote && digit && pen.value === 'digit' && !hasNotes()) return
    // One digit in several cells can only be meant as a note.
    const isNote = hasNotes() && pen.value === 'digit' && (asNote || chosen.length > 1)
    const used = isNote ? 'corner' : pen.value
    // Notes come in batches, so the keypad stays for the next.
    if (used === 'digit' || !digit) closeKeypad()
    target.write(used === 'digit' && digit ? chosen.slice(-1) : chosen, digit, used)
  }

  function togglePen(next: Pen): void {
    pen.value = pen.value === next ? 'digit' : next
  }

  function toggleNotes(): void {
    if (!hasNotes() || isOff()) return
    togglePen('corner')
    target.notesToggled?.(pen.value === 'corner')
  }

  function onKey(event: KeyboardEvent): boolean {
    const { size } = puzzle.value
    const { key } = event
    const cell = cursor.value ?? 0
    const typed = digitKey(event, size)
    const next = cursorAfter(event, cell, size, size)
    const isPlain = !hasModifier(event)
    const isOnCell = event.target === elementOf(cell)

    if (extras?.value?.onKey(event)) return true
    if (typed) press(typed.digit, typed.shifted)
    else if (next !== undefined) choose(...(event.shiftKey ? selected.value : []), next)
    else if (isOnCell && !isPlain && !event.altKey && letterOf(event) === 'a')
      select(...cells.value.keys(), cell)
    else if (key === 'Escape' && keypadOpen.value) closeKeypad()
    else if (key === 'Escape' && selected.value.size > 1) select(cell)
    else if (isPlain && hasNotes() && letterOf(event) === 'n') toggleNotes()
    else if (isPlain && isOnCell && (key === 'Enter' || key === ' ')) activate()
    else return false
    return true
  }

  watch(hasNotes, () => (pen.value = 'digit'))
  // A wish that could not be met is not kept for later.
  watch(keypadWanted, () => keypadOpen.value || closeKeypad())
  watch(keypadOpen, (open) => {
    if (open) return
    closeKeypad()
    void focus.keepFocus()
  })
  // Another size renumbers the cells. The first is the only one that is sure to stay, and keep the focus.
  watch(
    () => puzzle.value.size,
    () => {
      if (!elementOf(cursor.value)?.matches(':focus')) return select()
      select(0)
      elementOf(0)?.focus({ preventScroll: true })
    },
  )

  return {
    puzzle,
    cells,
    isOff,
    selection: computed((): CellSelection => ({
      cells: selected.value,
      cursor: cursor.value,
      hasFocus: focus.engaged.value,
      digit: pen.value === 'color' ? undefined : picked.value,
    })),
    hasNotes,
    notesMode: computed(() => pen.value === 'corner'),
    pen,
    picked,
    extras,
    /** While the floating keypad is open: the cell that it stands by, and then those that it must not hide. */
    keypadCells: computed(() => {
      const cell = cursor.value ?? 0
      if (!keypadOpen.value) return undefined
      return [cell, ...geometryOf(puzzle.value).peers[cell], ...selected.value].flatMap(
        (one) => elementOf(one) ?? [],
      )
    }),
    boardListeners: {
      ...cellGestures({
        size: () => puzzle.value.size,
        selected: () => selected.value,
        choose,
        tap,
        chosen: () => (keypadWanted.value = true),
      }),
      focusin(event: Event) {
        const cell = cellOf(event)
        if (cell !== undefined && cell !== cursor.value) select(cell)
      },
    },
    select,
    closeKeypad,
    press,
    togglePen,
    toggleNotes,
    onKey,
  }
}
