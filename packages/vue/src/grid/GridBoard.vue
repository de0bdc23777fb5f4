<script setup lang="ts" generic="View">
import { range } from '@puzzle-widgets/core/internal'
import { computed, h, ref, useSlots, type FunctionalComponent } from 'vue'
import { useBoardHandle } from '../browser/board-handle.js'
import { useStyles } from '../browser/styles.js'
import { uniqueId } from '../browser/unique-id.js'
import { useFrameText } from '../messages/card.js'
import { borderClasses } from './borders.js'
import { cellOf, createCellElements } from './cell-elements.js'
import { placeOf } from './cells.js'
import type { GridCursor } from './cursor.js'
import css from './grid.css?inline'
import GridLayer from './GridLayer.vue'
import { isSameData } from './same-data.js'

// A board that knows no rules. It fills a `.pw-well` with square cells, and draws in them what it is given.
const props = defineProps<{
  cols: number
  /** Plain data for each cell, in reading order. A cell whose data stays the same is not drawn again. */
  cells: readonly View[]
  label: string
  /** What a screen reader says of a cell, after its row and column. */
  describe(view: View, cell: number): string
  /** A cell's attributes, such as `data-value`. */
  attributesOf?(view: View, cell: number): Record<string, unknown>
  /** Makes the board playable. Without it, a board is only for looking at. */
  cursor?: GridCursor
  /** Tells a screen reader which keys play. */
  keysHelp?: string
  /** Draws a frame, and lines between the cells. */
  lined?: boolean
  /** The region of each cell of a lined board. Heavy lines part them. */
  regions?: readonly number[]
  /** Makes the board one picture, where its cells are not worth a screen reader's time. */
  asImage?: boolean
  /** Vue counts a slot that passes on another as new at every render. This says that `cell` has not changed. */
  keepsSlot?: boolean
}>()
defineSlots<{
  cell?(props: { view: View; cell: number }): unknown
  /** SVG, in units of one cell, under and over what the cells hold. */
  under?(): unknown
  over?(): unknown
  /** Any `GridLayer`s of the game's own. */
  default?(): unknown
}>()

const slots = useSlots()
const t = useFrameText()
const element = ref<HTMLElement>()
const helpId = uniqueId()
useStyles(css)

const rows = computed(() => props.cells.length / props.cols)
const { remember, cellAt } = createCellElements(() => props.cells.length)

/** The cells' data, where each that has not changed is still the same object. */
const views = computed((before: View[] = []) =>
  props.cells.map((view, cell) => (isSameData(view, before[cell]) ? before[cell] : view)),
)

// As a component, a cell is drawn again only when these props change, or something reactive that it read.
const GridCell: FunctionalComponent<{ cell: number; view: View; isTabStop: boolean; slotInUse: unknown }> = ({
  cell,
  view,
  isTabStop,
}) => {
  const { cols, cursor, lined, regions, asImage } = props
  const attributes = props.attributesOf?.(view, cell)
  const name = () => t('cell', { ...placeOf(cell, cols), content: props.describe(view, cell) })
  return h(
    'div',
    {
      ...attributes,
      ref: (drawn) => drawn && remember(cell, drawn as HTMLElement),
      class: [lined && 'pw-cell', regions && borderClasses(regions, cols, cell), attributes?.class],
      role: asImage ? undefined : 'gridcell',
      tabindex: cursor && (isTabStop ? 0 : -1),
      'aria-label': asImage ? undefined : name(),
    },
    slots.cell?.({ view, cell }),
  )
}
GridCell.props = ['cell', 'view', 'isTabStop', 'slotInUse']

function onFocus(event: FocusEvent): void {
  const [cell, cursor] = [cellOf(event), props.cursor?.cell]
  if (cursor && cell !== undefined && cell !== cursor.value) cursor.value = cell
}

useBoardHandle(
  () => props.cursor?.scope,
  () =>
    element.value && {
      element: element.value,
      rows: rows.value,
      cols: props.cols,
      cellAt,
      focus: (options) => cellAt(props.cursor?.tabStop() ?? 0)?.focus(options),
    },
)
defineExpose({ cellAt })
</script>

<template>
  <div
    ref="element"
    class="pw-grid"
    :class="{ 'pw-lined': lined }"
    dir="ltr"
    :role="asImage ? 'img' : 'grid'"
    :aria-label="label"
    :aria-describedby="keysHelp && helpId"
    :aria-readonly="(!cursor && !asImage) || undefined"
    :style="{ '--pw-rows': rows, '--pw-cols': cols }"
    @focusin="onFocus"
  >
    <GridLayer v-if="$slots.under" :rows="rows" :cols="cols"><slot name="under" /></GridLayer>
    <slot />
    <div v-for="row in rows" :key="row" :role="asImage ? undefined : 'row'">
      <GridCell
        v-for="cell in range(cols, (row - 1) * cols)"
        :key="cell"
        :cell="cell"
        :view="views[cell]"
        :is-tab-stop="cell === cursor?.tabStop()"
        :slot-in-use="keepsSlot ? undefined : $slots.cell"
      />
    </div>
    <GridLayer v-if="$slots.over" class="pw-layer-over" :rows="rows" :cols="cols">
      <slot name="over" />
    </GridLayer>
    <span v-if="keysHelp" :id="helpId" hidden>{{ keysHelp }}</span>
  </div>
</template>
