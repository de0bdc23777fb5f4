<script setup lang="ts">
import { SlidingPuzzleWidget, SudokuWidget } from '@puzzle-widgets/vue'
import PlayFigures from './PlayFigures.vue'
</script>

<template>
  <div class="stack">
    <PlayFigures />
    <div class="columns">
      <SudokuWidget difficulty="easy" />
      <SlidingPuzzleWidget :size="4" />
    </div>
  </div>
</template>
