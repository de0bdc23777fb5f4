<script setup lang="ts">
import DockedKeypad from '../input/DockedKeypad.vue'
import type { SudokuBoardInput } from './useBoardInput.js'

defineProps<{ input: SudokuBoardInput }>()
</script>

<template>
  <DockedKeypad :input="input" :say="input.play.say" :digit-first="input.digitFirst()" />
</template>
