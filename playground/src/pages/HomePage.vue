<script setup lang="ts">
import { PuzzleHub, PuzzleRecords, SlidingPuzzleWidget, SudokuWidget } from '@puzzle-widgets/vue'
import { FIGURES } from '../dashboard/layouts.js'
import PlayFigure from '../dashboard/PlayFigure.vue'
import TileGrid from '../dashboard/TileGrid.vue'
</script>

<template>
  <TileGrid>
    <template #hub><PuzzleHub /></template>
    <template v-for="name in FIGURES" :key="name" #[name]><PlayFigure :name="name" /></template>
    <template #sudoku><SudokuWidget difficulty="easy" /></template>
    <template #sliding><SlidingPuzzleWidget :size="4" /></template>
    <template #records>
      <PuzzleRecords :chart="false" :lists="false" :calendar="false" :tools="false" />
    </template>
  </TileGrid>
</template>
