<script setup lang="ts">
import CageSums from '../board/variants/CageSums.vue'
import type { SudokuBoardInput } from './useBoardInput.js'

defineProps<{ input: SudokuBoardInput }>()
</script>

<template>
  <CageSums :input="input" :state="input.play.state()" />
</template>
