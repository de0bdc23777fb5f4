<script setup lang="ts">
import { range } from '@puzzle-widgets/core/internal'
import { bordersOf, CELL, closedPath } from '../grid/outline.js'
import type { Spotlight } from './guidance.js'

// The outlines of a hint. With `dims`, it also veils the cells that have no part in it.
const props = defineProps<{ drawing: Spotlight; rows: number; cols: number; dims?: boolean }>()

const outline = (cells: readonly number[] = [], inset = 0) => closedPath(bordersOf(cells, props, inset))

function unlit(): number[] {
  const { area = [], beside = [], targets = [] } = props.drawing
  const lit = new Set([...area, ...beside, ...targets])
  return lit.size > 0 ? range(props.rows * props.cols).filter((cell) => !lit.has(cell)) : []
}
</script>

<template>
  <g class="pw-outlines" :transform="`scale(${1 / CELL})`">
    <path v-if="dims" class="pw-veil" :d="outline(unlit())" />
    <path class="pw-beside" :d="outline(drawing.beside, 11)" />
    <path :d="outline(drawing.area, 4)" />
    <path class="pw-wrong" :d="outline(drawing.wrong, 4)" />
  </g>
</template>
