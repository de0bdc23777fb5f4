<script setup lang="ts">
import type { Sudoku } from '@puzzle-widgets/core'
import { boxShape, digitSymbol, range } from '@puzzle-widgets/core/internal'
import { computed } from 'vue'

// A board to look at, on screen or on paper. It is a handful of elements, since a booklet has 400.
const props = defineProps<{ puzzle: Sudoku; solution?: readonly number[]; clashing?: readonly number[] }>()

const CELL = 20

const size = computed(() => props.puzzle.size)
const side = computed(() => size.value * CELL)
const left = (cell: number) => (cell % size.value) * CELL
const top = (cell: number) => Math.floor(cell / size.value) * CELL

function lines(across: number, down: number): string {
  const every = (step: number) => range(size.value / step + 1).map((index) => index * step * CELL)
  return [
    ...every(across).map((x) => `M${x} 0v${side.value}`),
    ...every(down).map((y) => `M0 ${y}h${side.value}`),
  ].join('')
}

const boxLines = computed(() => {
  const { width, height } = boxShape(size.value)
  return props.puzzle.variant === 'latin' ? lines(size.value, size.value) : lines(width, height)
})

const diagonals = computed(() =>
  range(props.puzzle.variant === 'diagonal' ? size.value : 0).flatMap((row) => [
    row * (size.value + 1),
    (row + 1) * (size.value - 1),
  ]),
)

const squares = (cells: readonly number[]) =>
  cells.map((cell) => `M${left(cell)} ${top(cell)}h${CELL}v${CELL}h-${CELL}z`).join('')

const digits = computed(() => {
  const { puzzle, solution = puzzle.cells } = props
  return [true, false].map((isGiven) => {
    const cells = range(solution.length).filter((cell) => solution[cell] && !!puzzle.cells[cell] === isGiven)
    return {
      weight: isGiven ? 650 : 300,
      x: cells.map((cell) => left(cell) + CELL / 2).join(' '),
      y: cells.map((cell) => top(cell) + CELL * 0.72).join(' '),
      text: cells.map((cell) => digitSymbol(solution[cell])).join(''),
    }
  })
})
</script>

<template>
  <svg class="pw-still" role="img" direction="ltr" :viewBox="`-1 -1 ${side + 2} ${side + 2}`">
    <path :d="squares(diagonals)" fill="#888" opacity="0.25" />
    <path v-if="clashing?.length" class="pw-clash" :data-cells="clashing.join(' ')" :d="squares(clashing)" />
    <g stroke="currentColor" stroke-linecap="square">
      <path :d="lines(1, 1)" stroke-width="0.4" opacity="0.5" />
      <path :d="boxLines" stroke-width="1.1" />
    </g>
    <g fill="currentColor" font-size="12.5" text-anchor="middle" aria-hidden="true">
      <template v-for="{ weight, x, y, text } in digits" :key="weight">
        <text v-if="text" :x="x" :y="y" :font-weight="weight" v-text="text" />
      </template>
    </g>
  </svg>
</template>
