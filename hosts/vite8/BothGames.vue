<script setup>
import { SlidingPuzzleWidget, SudokuWidget } from '@puzzle-widgets/vue'
import '@puzzle-widgets/vue/style.css'
</script>

<template>
  <main>
    <SudokuWidget :size="4" seed="host" />
    <SlidingPuzzleWidget :size="{ rows: 2, cols: 3 }" seed="host" />
  </main>
</template>

<style>
main {
  display: grid;
  grid-template-columns: 400px 400px;
  gap: 16px;
  font-family: sans-serif;
}
</style>
