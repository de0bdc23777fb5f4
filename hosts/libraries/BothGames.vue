<script setup>
import { SlidingPuzzleWidget, SudokuWidget } from '@puzzle-widgets/vue'
</script>

<template>
  <SudokuWidget seed="host" :store="false" />
  <SlidingPuzzleWidget seed="host" :store="false" />
</template>
