<script setup lang="ts">
import { digitSymbol } from '@puzzle-widgets/core/internal/sudoku'

defineProps<{ notes: number[]; equal?: number }>()
</script>

<template>
  <span class="pw-center-notes" translate="no" :style="{ '--_count': notes.length }">
    <span
      v-for="digit in notes"
      :key="digit"
      :data-role="digit === equal ? 'equal' : undefined"
      v-text="digitSymbol(digit)"
    />
  </span>
</template>
