<script setup lang="ts">
import type { Sudoku } from '@puzzle-widgets/core'
import { computed } from 'vue'
import { useStyles } from '../../../../browser/styles.js'
import type { CellSelection, Drawing } from '../view.js'
import { bordersOf, CELL, closedPath } from './outline.js'
import { cageShapes, regionLabels } from './shapes.js'
import css from './variants.css?inline'

const props = defineProps<{ board: { puzzle: Sudoku; selection?: CellSelection; drawing?: Drawing } }>()

useStyles(css)

const puzzle = computed(() => props.board.puzzle)
const shapes = computed(() => cageShapes(puzzle.value))
const regions = computed(() => regionLabels(puzzle.value))
const side = computed(() => puzzle.value.size * CELL)
const units = computed(() =>
  closedPath(bordersOf(props.board.drawing?.sum?.units ?? [], puzzle.value.size, 0)),
)

function roleOf(cage: number): string | undefined {
  const { drawing, selection } = props.board
  if (drawing) return drawing.sum && (drawing.sum.cages.includes(cage) ? 'counted' : 'aside')
  return puzzle.value.cages?.[cage].cells.includes(selection?.cursor ?? -1) ? 'selected' : undefined
}
</script>

<template>
  <svg class="pw-layer pw-cages" aria-hidden="true" translate="no" :viewBox="`0 0 ${side} ${side}`">
    <g
      v-for="({ area, outline, labels, level }, cage) in shapes"
      :key="cage"
      :data-cage="cage"
      :data-level="level || undefined"
      :data-role="roleOf(cage)"
    >
      <path class="pw-cage-area" :d="area" />
      <path class="pw-cage-outline" :d="outline" />
      <text v-for="({ text, x, y }, at) in labels" :key="at" :x="x" :y="y">{{ text }}</text>
    </g>
    <text v-for="({ text, x, y }, at) in regions" :key="at" class="pw-region-label" :x="x" :y="y">
      {{ text }}
    </text>
    <path v-if="units" class="pw-summed-units" :d="units" />
  </svg>
</template>
