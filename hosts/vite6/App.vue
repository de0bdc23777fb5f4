<script setup>
import { SlidingPuzzleWidget, SudokuWidget } from '@puzzle-widgets/vue'
import { usePuzzleRecords } from '@puzzle-widgets/vue/pinia'
import '@puzzle-widgets/vue/style.css'

const records = usePuzzleRecords()
</script>

<template>
  <p id="results">{{ records.results.length }}</p>
  <SudokuWidget :size="4" seed="host" />
  <SlidingPuzzleWidget :size="{ rows: 2, cols: 3 }" seed="host" />
</template>
