import { range } from '@puzzle-widgets/core/internal'
import { computed, ref, shallowRef, watch } from 'vue'
import type { GridCursor } from '../../../grid/cursor.js'
import type { DragStep } from '../../../grid/gestures.js'
import { cellsOfRegion, UNPAINTED, withRegion, type Sketchpad } from './sketch.js'

/** A brush that paints cells into a region, and goes on to the next region when that is full. */
export function useRegionTool({ puzzle, tool, draw }: Sketchpad, cursor: GridCursor) {
  /** The region that was picked on the keypad. `UNPAINTED` is the eraser. */
  const picked = ref<number>()
  const lastPainted = ref(0)
  /** A drag under way. It is drawn when it ends, so that it is one edit. */
  const stroke = shallowRef<{ region: number; cells: number[] }>()

  const regionAt = (cell: number) => puzzle.value.regions?.[cell] ?? UNPAINTED
  const countOf = (region: number) => cellsOfRegion(puzzle.value, region).length
  const isShort = (region: number) => countOf(region) < puzzle.value.size
  const isBegun = (region: number) => region !== UNPAINTED && countOf(region) > 0 && isShort(region)
  const firstShort = computed(() => range(puzzle.value.size).find(isShort))

  const brush = computed(() => {
    const last = lastPainted.value
    return stroke.value?.region ?? picked.value ?? (isBegun(last) ? last : (firstShort.value ?? last))
  })

  function paint(region: number, cells: number[]): void {
    draw(withRegion(puzzle.value, region, cells))
    if (region === UNPAINTED) return
    lastPainted.value = region
    if (picked.value !== region || !isShort(region)) picked.value = undefined
  }

  /** Unless a region was picked, a drag stretches the one that it starts in, if no other needs the cells more. */
  function brushFrom(cell: number): number {
    const own = regionAt(cell)
    return picked.value ?? (isBegun(own) || firstShort.value === undefined ? own : brush.value)
  }

  function drag({ start, entered }: DragStep): void {
    const { region, cells } = stroke.value ?? { region: brushFrom(start), cells: [start] }
    stroke.value = { region, cells: [...cells, ...entered] }
  }

  function dragEnd(isCancelled: boolean): void {
    const ended = stroke.value
    stroke.value = undefined
    if (ended && !isCancelled) paint(ended.region, ended.cells)
  }

  /** Paints the cursor's cell with a region by its number, from 1. Number 0 erases. */
  function type(number: number): void {
    if (number > puzzle.value.size) return
    picked.value = undefined
    paint(number - 1, [cursor.tabStop()])
  }

  /** Says whether there was a stroke, or a picked region, to give up. */
  function cancel(): boolean {
    const wasBusy = !!stroke.value || picked.value !== undefined
    stroke.value = picked.value = undefined
    return wasBusy
  }

  watch([tool, () => puzzle.value.size], () => (cancel(), (lastPainted.value = 0)))

  return {
    brush,
    preview: computed(() =>
      stroke.value ? withRegion(puzzle.value, stroke.value.region, stroke.value.cells) : puzzle.value,
    ),
    /** The eraser is put down by picking it again. */
    pick: (region: number) =>
      void (picked.value = region === UNPAINTED && picked.value === region ? undefined : region),
    tap: (cell: number) => paint(regionAt(cell) === brush.value ? UNPAINTED : brush.value, [cell]),
    drag,
    dragEnd,
    extend: (from: number, ...entered: number[]) =>
      paint(picked.value ?? (regionAt(from) === UNPAINTED ? brush.value : regionAt(from)), [
        from,
        ...entered,
      ]),
    type,
    erase: () => type(0),
    cancel,
  }
}
