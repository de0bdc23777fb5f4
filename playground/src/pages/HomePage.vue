<script setup lang="ts">
import { SlidingPuzzleWidget, SudokuWidget } from '@puzzle-widgets/vue'
import { useResults } from '../stores/results.js'
import PlayFigures from './PlayFigures.vue'

const results = useResults()
</script>

<template>
  <div class="stack">
    <PlayFigures />
    <div class="columns">
      <SudokuWidget difficulty="easy" @complete="results.add" />
      <SlidingPuzzleWidget :size="4" @complete="results.add" />
    </div>
  </div>
</template>
