<script setup lang="ts">
import { computed } from 'vue'

// Squares for a drawing layer of a 4×4 board.
const props = defineProps<{ cells: readonly number[] }>()

const outline = computed(() =>
  props.cells.map((cell) => `M${cell % 4} ${Math.floor(cell / 4)}h1v1h-1z`).join(''),
)
</script>

<template>
  <path :d="outline" />
</template>
