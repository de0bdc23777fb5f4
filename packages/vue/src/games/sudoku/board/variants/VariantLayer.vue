<script setup lang="ts">
import type { Sudoku } from '@puzzle-widgets/core'
import { computed } from 'vue'
import { useStyles } from '../../../../browser/styles.js'
import GridLayer from '../../../../grid/GridLayer.vue'
import { bordersOf, CELL, closedPath } from '../../../../grid/outline.js'
import type { Drawing } from '../view.js'
import { cageShapes, regionLabels } from './shapes.js'
import css from './variants.css?inline'

const props = defineProps<{ puzzle: Sudoku; cursor?: number; drawing?: Drawing }>()

useStyles(css)

const shapes = computed(() => cageShapes(props.puzzle))
const regions = computed(() => regionLabels(props.puzzle))
const grid = computed(() => ({ rows: props.puzzle.size, cols: props.puzzle.size }))
const units = computed(() => closedPath(bordersOf(props.drawing?.sum?.units ?? [], grid.value, 0)))

function roleOf(cage: number): string | undefined {
  const { drawing, cursor = -1 } = props
  if (drawing) return drawing.sum && (drawing.sum.cages.includes(cage) ? 'counted' : 'aside')
  return props.puzzle.cages?.[cage].cells.includes(cursor) ? 'selected' : undefined
}
</script>

<template>
  <GridLayer
    class="pw-cages"
    :class="{ 'pw-overlapping': shapes.some(({ level }) => level) }"
    translate="no"
    v-bind="grid"
    :unit="CELL"
  >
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
  </GridLayer>
</template>
