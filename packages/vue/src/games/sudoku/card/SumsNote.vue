<script setup lang="ts">
import { variants } from '../board/load-variants.js'
import type { SudokuBoardInput } from './useBoardInput.js'

defineProps<{ input: SudokuBoardInput }>()
</script>

<template>
  <component :is="variants.CageSums" v-if="variants" :input="input" :state="input.play.state()" />
</template>
