import type { Cage } from '@puzzle-widgets/core'
import { sumRange } from '@puzzle-widgets/core/internal/sudoku'
import { computed, ref, shallowRef, watch } from 'vue'
import type { GridCursor } from '../../../grid/cursor.js'
import type { DragStep } from '../../../grid/gestures.js'
import { uncagedCells } from './review.js'
import { cageAt, withCage, withoutCages, type Sketchpad } from './sketch.js'

/** A digit that comes this soon after a sum of one digit is its second, and not a new sum. */
const SECOND_DIGIT_MS = 1000

/** Cells are selected, and become a cage as soon as their sum is typed. */
export function useCageTool({ puzzle, tool, draw }: Sketchpad, cursor: GridCursor) {
  const selected = shallowRef<readonly number[]>([])
  /** The cage that the selection is to replace. */
  const edited = shallowRef<Cage>()
  /** The first digit of a sum that needs two. */
  const tens = ref<number>()
  /** The sum of one digit that was just given. */
  let lastSum: { digit: number; cell: number; until: number; run: symbol } | undefined
  let isSelectedByKeys = false

  const cage = computed((): Cage | undefined =>
    selected.value.length > 0
      ? { sum: tens.value ?? edited.value?.sum ?? null, cells: selected.value }
      : undefined,
  )

  function select(cells: readonly number[], replaced?: Cage): void {
    selected.value = [...new Set(cells)]
    edited.value = cells.length > 0 ? replaced : undefined
    tens.value = lastSum = undefined
  }

  const add = (...cells: number[]) => select([...selected.value, ...cells], edited.value)

  /** Selects the cell's whole cage, or else the cell. */
  function selectAt(cell: number): void {
    const existing = cageAt(puzzle.value, cell)
    select(existing?.cells ?? [cell], existing)
  }

  function tap(cell: number, isByKey = false): void {
    const [cells, replaced] = [selected.value, edited.value]
    const isOnlyLooking = replaced?.cells.join() === cells.join() && !!cageAt(puzzle.value, cell)
    isSelectedByKeys = isByKey
    if (cells.includes(cell))
      select(
        cells.filter((other) => other !== cell),
        replaced,
      )
    else if (cells.length === 0 || isOnlyLooking) selectAt(cell)
    else add(cell)
  }

  /** A drag that starts outside the selection begins another. */
  function drag({ from, entered, isFirst, isModified }: DragStep): void {
    isSelectedByKeys = false
    if (isFirst && !isModified && !selected.value.includes(from)) select([])
    add(from, ...entered)
  }

  function extend(...cells: number[]): void {
    isSelectedByKeys = true
    add(...cells)
  }

  function commit(sum: number | null, run?: symbol): void {
    const cells = selected.value
    const isNew = !edited.value
    draw(withCage(puzzle.value, { sum, cells }, edited.value), run)
    select([])
    // Cages are copied in reading order, so this saves the arrows. One cell's sum may still get a second digit.
    const [next] = uncagedCells(puzzle.value)
    if (isSelectedByKeys && isNew && cells.length > 1 && next !== undefined) cursor.moveTo(next)
  }

  /** Without a selection, a sum is for the cursor's cage. */
  function type(digit: number): void {
    const cell = cursor.cell.value
    if (cell === undefined) return cursor.scope.focus()
    const before = lastSum?.cell === cell && performance.now() < lastSum.until ? lastSum : undefined
    if (!cage.value && (digit || before)) selectAt(cell)
    const first = before?.digit ?? tens.value
    if (first) return commit(first * 10 + digit, before?.run)
    if (digit === 0) return
    // No cage can make both a digit and a number that starts with it, so nobody has to press Enter.
    if (digit < sumRange(selected.value.length, puzzle.value.size).least) return void (tens.value = digit)
    const run = Symbol()
    commit(digit, run)
    lastSum = { digit, cell, until: performance.now() + SECOND_DIGIT_MS, run }
  }

  /** Takes back a typed digit, or else removes the cages that are wholly selected, or else the cursor's. */
  function erase(): void {
    if (tens.value) return void (tens.value = undefined)
    if (!cage.value) selectAt(cursor.tabStop())
    const isSelected = ({ cells }: Cage) => cells.every((cell) => selected.value.includes(cell))
    draw(withoutCages(puzzle.value, (each) => (edited.value ? each === edited.value : isSelected(each))))
    select([])
  }

  /** Says whether there was a selection to drop. */
  function cancel(): boolean {
    const hadSelection = !!cage.value
    select([])
    return hadSelection
  }

  watch([puzzle, tool], () => select([]), { flush: 'sync' })

  return {
    /** The selection, as the cage that it would be. */
    cage,
    isEditing: computed(() => !!edited.value),
    preview: computed(() => (cage.value ? withCage(puzzle.value, cage.value, edited.value) : puzzle.value)),
    tap,
    drag,
    extend,
    selectAll: () => select([...puzzle.value.cells.keys()]),
    type,
    erase,
    /** Keeps the selection as it stands, even without a sum. */
    confirm: () => cage.value && commit(cage.value.sum),
    cancel,
  }
}
