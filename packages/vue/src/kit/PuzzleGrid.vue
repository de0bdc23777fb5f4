<script setup lang="ts" generic="View">
import { computed } from 'vue'
import { useStyles } from '../browser/styles.js'
import GridBoard from '../grid/GridBoard.vue'
import GridSpotlight from './GridSpotlight.vue'
import type { Spotlight } from './guidance.js'
import { useGridText } from './messages/grid.js'
import css from './puzzle-grid.css?inline'
import type { GridInput } from './useGridInput.js'

const props = defineProps<{
  cols: number
  /** Plain data for each cell, in reading order. A cell whose data stays the same is not drawn again. */
  cells: readonly View[]
  /** The board's name, for a screen reader. */
  label: string
  /** What a screen reader says of a cell, after its row and column. */
  describe(view: View, cell: number): string
  /** A cell's attributes, such as `data-value` or `style`. */
  attributesOf?(view: View, cell: number): Record<string, unknown>
  /** The region of each cell. Heavy lines part them. */
  regions?: readonly number[]
  /** What `useGridInput` returned. Without it, the board is a picture. */
  input?: GridInput
  /** What a hint or a guided game points at. */
  drawing?: Spotlight
  /** Whether a drawing fades the other cells, which suits a board of colours. Otherwise it tints its own. */
  dims?: boolean
  /** The cells that a picture marks as breaking a rule. */
  broken?: readonly number[]
}>()
defineSlots<{
  cell?(props: { view: View; cell: number }): unknown
  /** SVG, in units of one cell, under and over what the cells hold. */
  under?(): unknown
  over?(): unknown
}>()

const PARTS = ['wrong', 'targets', 'area', 'beside'] as const

const t = useGridText()
useStyles(css)

const marked = computed(() => {
  const broken = props.broken ?? props.input?.brokenCells()
  return props.cells.map((view, cell) => ({
    view,
    part: PARTS.find((part) => props.drawing?.[part]?.includes(cell)),
    isBroken: !!broken?.includes(cell),
  }))
})
type Marked = (typeof marked.value)[number]

function describeMarked({ view, part }: Marked, cell: number): string {
  const content = props.describe(view, cell)
  return part ? t('hinted', { content }) : content
}

const attributesOfMarked = ({ view, part, isBroken }: Marked, cell: number) => ({
  ...props.attributesOf?.(view, cell),
  'data-hint': part,
  'data-broken': isBroken || undefined,
  'aria-invalid': (isBroken && !!props.input) || undefined,
})
</script>

<template>
  <GridBoard
    class="pw-puzzle-grid"
    :class="{ 'pw-takes-drags': input?.board.takesDrags(), 'pw-tints-hints': !dims, 'pw-regions': regions }"
    :data-solved="input?.isSolved() || undefined"
    lined
    keeps-slot
    :cols="cols"
    :cells="marked"
    :label="label"
    :describe="describeMarked"
    :attributes-of="attributesOfMarked"
    :regions="regions"
    :as-image="!input"
    :cursor="input?.board.cursor"
    :keys-help="input?.board.keysHelp?.()"
    v-on="input?.board.listeners ?? {}"
  >
    <template #cell="{ view, cell }"><slot name="cell" :view="view.view" :cell="cell" /></template>
    <template v-if="$slots.under" #under><slot name="under" /></template>
    <template #over>
      <GridSpotlight
        v-if="drawing"
        :drawing="drawing"
        :rows="cells.length / cols"
        :cols="cols"
        :dims="dims"
      />
      <slot name="over" />
    </template>
  </GridBoard>
</template>
