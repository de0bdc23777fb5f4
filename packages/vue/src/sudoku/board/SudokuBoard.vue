<script setup lang="ts">
import type { Sudoku } from '@puzzle-widgets/core'
import { boxShape, digitSymbol, geometryOf, range } from '@puzzle-widgets/core/internal'
import { computed, ref, watch } from 'vue'
import { cellOf } from '../../frame/grid.js'
import { useFrameText } from '../../frame/text.js'
import { useCard } from '../../frame/useCard.js'
import { placeOf, useSudokuText } from '../text.js'
import type { Drawing, DrawnNote, SudokuCellView } from './view.js'

const props = defineProps<{
  puzzle: Sudoku
  cells: SudokuCellView[]
  selected?: number
  drawing?: Drawing
  editing?: boolean
}>()
const emit = defineEmits<{ select: [cell: number]; activate: [cell: number] }>()
defineSlots<{ default?(): unknown; cell?(view: SudokuCellView): unknown }>()

const t = useSudokuText()
const frameText = useFrameText()
const { engaged } = useCard()
const hovered = ref<number>()

const size = computed(() => props.puzzle.size)
const box = computed(() => boxShape(size.value))
const rows = computed(() =>
  range(size.value).map((row) => props.cells.slice(row * size.value, (row + 1) * size.value)),
)
const cellsOf = (kind: string, units = geometryOf(props.puzzle).units) =>
  new Set(units.flatMap(({ unit, cells }) => (unit === kind ? cells : [])))
const diagonals = computed(() => cellsOf('diagonal'))
const selectedBox = computed(() =>
  cellsOf('box', geometryOf(props.puzzle).unitsOf[props.selected ?? -1] ?? []),
)
const selectedDigit = computed(() => props.cells[props.selected ?? -1]?.value || undefined)

const names = computed(() =>
  props.cells.map(({ cell, value, given, notes }) => {
    const digit = digitSymbol(value)
    const empty = notes.length
      ? t('emptyWithNotes', { notes: notes.map(digitSymbol).join(' ') })
      : frameText('empty')
    const content = given ? t('given', { digit }) : value ? digit : empty
    return frameText('cell', { ...placeOf(cell, size.value), content })
  }),
)

function isHighlighted(cell: number): boolean {
  const centre = hovered.value ?? (engaged.value ? props.selected : undefined)
  if (centre === undefined) return false
  return (
    cell % size.value === centre % size.value ||
    Math.floor(cell / size.value) === Math.floor(centre / size.value)
  )
}

const endsBox = (index: number, span: number) =>
  props.puzzle.variant !== 'latin' && index % span === span - 1 && index < size.value - 1

const notesIn = ({ cell, notes }: SudokuCellView): DrawnNote[] =>
  props.drawing?.notes?.get(cell) ?? notes.map((digit) => ({ digit }))

const noteArea = (digit: number) =>
  `${Math.ceil(digit / box.value.width)} / ${((digit - 1) % box.value.width) + 1}`

function onFocus(event: Event): void {
  const cell = cellOf(event)
  if (cell !== undefined) emit('select', cell)
}

function onClick(event: Event): void {
  const cell = cellOf(event)
  if (cell !== undefined) emit('activate', cell)
}

function onPointer(event: PointerEvent): void {
  hovered.value = event.pointerType === 'touch' ? undefined : cellOf(event)
}

// The keyboard takes the highlight back from a mouse that rests on the board.
watch(
  () => props.selected,
  () => (hovered.value = undefined),
)
</script>

<template>
  <div
    role="grid"
    class="pw-sudoku"
    dir="ltr"
    :aria-label="t('name')"
    :data-drawing="drawing && ''"
    :style="{ '--pw-n': size, '--pw-note-cols': box.width, '--pw-note-rows': box.height }"
    @focusin="onFocus"
    @click="onClick"
    @pointermove="onPointer"
    @pointerleave="hovered = undefined"
  >
    <div v-for="(row, y) in rows" :key="y" role="row" :class="{ 'pw-box-end': endsBox(y, box.height) }">
      <div
        v-for="(view, x) in row"
        :key="x"
        role="gridcell"
        :class="{ 'pw-box-end': endsBox(x, box.width), 'pw-diagonal': diagonals.has(view.cell) }"
        :tabindex="view.cell === (selected ?? 0) ? 0 : -1"
        :aria-label="names[view.cell]"
        :aria-selected="view.cell === selected"
        :aria-readonly="(view.given && !editing) || undefined"
        :aria-invalid="view.invalid || undefined"
        :data-value="view.value"
        :data-given="view.given || undefined"
        :data-notes="view.notes.join(' ') || undefined"
        :data-highlight="isHighlighted(view.cell) || undefined"
        :data-box="selectedBox.has(view.cell) || undefined"
        :data-equal="view.value === selectedDigit || undefined"
        :data-hint="drawing?.roles.get(view.cell)"
      >
        <span v-if="drawing?.placement?.cell === view.cell" class="pw-digit pw-ghost">
          {{ digitSymbol(drawing.placement.digit) }}
        </span>
        <slot v-else name="cell" v-bind="view">
          <span v-if="view.value" class="pw-digit">{{ digitSymbol(view.value) }}</span>
          <span v-else-if="notesIn(view).length" class="pw-notes">
            <span
              v-for="{ digit, role } in notesIn(view)"
              :key="digit"
              :data-role="role ?? (digit === selectedDigit && !drawing ? 'equal' : undefined)"
              :style="{ gridArea: noteArea(digit) }"
              v-text="digitSymbol(digit)"
            />
          </span>
        </slot>
      </div>
    </div>
    <slot />
  </div>
</template>
