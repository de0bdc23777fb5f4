<script setup lang="ts">
import { SlidingPuzzleWidget, SudokuWidget, useSudoku } from '@puzzle-widgets/vue'
import { usePuzzleRecords } from '@puzzle-widgets/vue/pinia'
import { ref } from 'vue'

const widget = ref<InstanceType<typeof SudokuWidget>>()
const { paused } = useSudoku()
const records = usePuzzleRecords()

function restart(): void {
  paused.value = false
  // @ts-expect-error -- not a boolean
  paused.value = 'no'
  // @ts-expect-error -- no such level
  void widget.value?.newGame({ difficulty: 'brutal' })
  records.configure({ userId: 'ann' })
  // @ts-expect-error -- a result has no such field
  void records.results[0].score
}
</script>

<template>
  <SudokuWidget ref="widget" difficulty="easy" @complete="restart">
    <template #cell="{ value }">{{ value.toFixed() }}</template>
  </SudokuWidget>
  <!-- @vue-expect-error -->
  <SlidingPuzzleWidget :size="true" />
</template>
