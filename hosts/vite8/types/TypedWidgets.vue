<script setup lang="ts">
import type { Sudoku } from '@puzzle-widgets/core'
import { SlidingPuzzleWidget, SudokuWidget, type CompleteEvent } from '@puzzle-widgets/vue'
import { naivePreset } from '@puzzle-widgets/vue/presets'
import { PuzzleRace } from '@puzzle-widgets/vue/race'
import { ref, useTemplateRef } from 'vue'

defineProps<{ vars: Parameters<typeof naivePreset>[0] }>()

const paused = ref(false)
const sudoku = useTemplateRef('sudoku')
const celebrate = (event: CompleteEvent<Sudoku>) => event.puzzle.cells
const takeText = (text: string) => text

function restart(): void {
  void sudoku.value?.newGame({ difficulty: 'hard' })
  // @ts-expect-error -- no such level
  void sudoku.value?.newGame({ difficulty: 'brutal' })
}
</script>

<template>
  <SudokuWidget
    ref="sudoku"
    v-model:paused="paused"
    difficulty="easy"
    :style="naivePreset(vars)"
    @complete="celebrate"
  >
    <template #cell="{ value, notes }">{{ value.toFixed() }} {{ notes.join() }}</template>
    <template #toolbar="{ status }"><button v-if="status === 'won'" @click="restart" /></template>
  </SudokuWidget>
  <SlidingPuzzleWidget :size="{ rows: 3, cols: 4 }" @move="({ move }) => move?.toFixed()">
    <template #tile="{ tile }">{{ tile.toFixed() }}</template>
  </SlidingPuzzleWidget>

  <!-- @vue-expect-error -->
  <SudokuWidget difficulty="brutal" />
  <!-- @vue-expect-error -->
  <SudokuWidget :messages="{ frame: { noSuchMessage: '' } }" />
  <!-- @vue-expect-error -->
  <SlidingPuzzleWidget keypad="docked" />
  <!-- @vue-expect-error -->
  <SudokuWidget @complete="takeText" />
  <!-- @vue-expect-error -->
  <SlidingPuzzleWidget @complete="celebrate" />
  <!-- @vue-expect-error -->
  <PuzzleRace server="/" room="lunch" difficulty="impossible" />
  <SudokuWidget>
    <template #cell="{ value }">
      <!-- @vue-expect-error -->
      {{ takeText(value) }}
    </template>
  </SudokuWidget>
</template>
