<script setup lang="ts">
import type { Sudoku } from '@puzzle-widgets/core'
import { boxShape, digitSymbol, range, regionsOf } from '@puzzle-widgets/core/internal'
import { computed, ref, watch } from 'vue'
import { cellOf } from '../../../browser/grid.js'
import { useStyles } from '../../../browser/styles.js'
import { useLanguage } from '../../../i18n/language.js'
import { useFrameText } from '../../../messages/card.js'
import { useSudokuText } from '../messages/board.js'
import css from './grid.css?inline'
import { noteArea } from './layout.js'
import { classesOf } from './variants/cell-layout.js'
import VariantLayer from './variants/VariantLayer.vue'
import { describe } from './variants/wording.js'
import {
  carriesRules,
  cellViews,
  type CellMarks,
  type CellSelection,
  type Drawing,
  type DrawnNote,
  type SudokuCellView,
} from './view.js'
import { placeOf } from './wording.js'

// The one Sudoku board. It draws what it is given, and knows nothing of games or input.
const props = defineProps<{
  puzzle: Sudoku
  /** The puzzle's givens by default. */
  cells?: SudokuCellView[]
  selection?: CellSelection
  drawing?: Drawing
  marks?: CellMarks
  editsGivens?: boolean
  /** Makes the board one picture with this name, where its cells are not worth a screen reader's time. */
  imageLabel?: string
}>()
defineSlots<{
  cell?(view: SudokuCellView): unknown
  /** SVG, in units of one cell, under and over the digits. */
  under?(): unknown
  over?(): unknown
}>()

const language = useLanguage()
const t = useSudokuText()
const frameText = useFrameText()
const hovered = ref<number>()
useStyles(css)

const puzzle = computed(() => props.puzzle)
const size = computed(() => props.puzzle.size)
const views = computed(() => props.cells ?? cellViews(puzzle.value))
const rows = computed(() =>
  range(size.value).map((row) => views.value.slice(row * size.value, (row + 1) * size.value)),
)
const classes = computed(() => classesOf(puzzle.value))
const style = computed(() => {
  const { width, height } = boxShape(size.value)
  return { '--pw-n': size.value, '--pw-note-cols': width, '--pw-note-rows': height }
})

const cursor = computed(() => props.selection?.cursor)
const cursorDigit = computed(
  () => props.selection?.digit || views.value[cursor.value ?? -1]?.value || undefined,
)
const regions = computed(() => regionsOf(puzzle.value))
const isInCursorRegion = (cell: number) =>
  !!regions.value && regions.value[cell] === regions.value[cursor.value ?? -1]

const names = computed(() =>
  views.value.map((view) => {
    const { cell, value, given, notes } = view
    if (props.imageLabel) return undefined
    const digit = digitSymbol(value)
    const empty = notes.length
      ? t('emptyWithNotes', { notes: notes.map(digitSymbol).join(' ') })
      : frameText('empty')
    const main = given ? t('given', { digit }) : value ? digit : empty
    const marked = props.marks?.describe(view, main) ?? main
    const content = describe(puzzle.value, cell, marked, language)
    return frameText('cell', { ...placeOf(cell, size.value), content })
  }),
)

function isHighlighted(cell: number): boolean {
  const centre = hovered.value ?? (props.selection?.hasFocus ? cursor.value : undefined)
  if (centre === undefined) return false
  return (
    cell % size.value === centre % size.value ||
    Math.floor(cell / size.value) === Math.floor(centre / size.value)
  )
}

const notesIn = ({ cell, notes }: SudokuCellView): DrawnNote[] =>
  props.drawing?.notes?.get(cell) ?? notes.map((digit) => ({ digit }))

function onPointer(event: PointerEvent): void {
  hovered.value = props.selection && event.pointerType !== 'touch' ? cellOf(event) : undefined
}

// The keyboard takes the highlight back from a mouse that rests on the board.
watch(cursor, () => (hovered.value = undefined))
</script>

<template>
  <div
    class="pw-sudoku"
    dir="ltr"
    :role="imageLabel ? 'img' : 'grid'"
    :aria-label="imageLabel ?? t('name')"
    :aria-readonly="(!selection && !imageLabel) || undefined"
    :data-drawing="drawing && ''"
    :style="style"
    @pointermove="onPointer"
    @pointerleave="hovered = undefined"
  >
    <svg v-if="$slots.under" class="pw-layer" aria-hidden="true" :viewBox="`0 0 ${size} ${size}`">
      <slot name="under" />
    </svg>
    <VariantLayer v-if="carriesRules(puzzle)" :board="props" />
    <div v-for="(row, y) in rows" :key="y" :role="imageLabel ? undefined : 'row'">
      <div
        v-for="(view, x) in row"
        :key="x"
        :class="classes[view.cell]"
        :role="imageLabel ? undefined : 'gridcell'"
        :tabindex="selection && (view.cell === (cursor ?? 0) ? 0 : -1)"
        :aria-label="names[view.cell]"
        :aria-selected="selection?.cells.has(view.cell)"
        :aria-readonly="(selection && view.given && !editsGivens) || undefined"
        :aria-invalid="view.invalid || undefined"
        :data-value="view.value"
        :data-given="view.given || undefined"
        :data-notes="view.notes.join(' ') || undefined"
        :data-center-notes="view.centerNotes?.join(' ')"
        :data-color="view.color"
        :data-highlight="isHighlighted(view.cell) || undefined"
        :data-box="isInCursorRegion(view.cell) || undefined"
        :data-equal="view.value === cursorDigit || undefined"
        :data-hint="drawing?.roles.get(view.cell)"
      >
        <span v-if="drawing?.placement?.cell === view.cell" class="pw-digit pw-ghost" translate="no">
          {{ digitSymbol(drawing.placement.digit) }}
        </span>
        <slot v-else name="cell" v-bind="view">
          <span v-if="view.value" class="pw-digit" translate="no">{{ digitSymbol(view.value) }}</span>
          <span v-else-if="notesIn(view).length" class="pw-notes" translate="no">
            <span
              v-for="{ digit, role } in notesIn(view)"
              :key="digit"
              :data-role="role ?? (digit === cursorDigit && !drawing ? 'equal' : undefined)"
              :style="{ gridArea: noteArea(size, digit) }"
              v-text="digitSymbol(digit)"
            />
          </span>
          <component
            :is="marks?.CenterNotes"
            v-if="view.centerNotes"
            :notes="view.centerNotes"
            :equal="cursorDigit"
          />
        </slot>
      </div>
    </div>
    <svg
      v-if="$slots.over"
      class="pw-layer pw-layer-over"
      aria-hidden="true"
      :viewBox="`0 0 ${size} ${size}`"
    >
      <slot name="over" />
    </svg>
  </div>
</template>
