<script setup lang="ts">
import type { SlidingPuzzle } from '@puzzle-widgets/core'
import SlidingGrid from '../../board/SlidingGrid.vue'

// A small board that illustrates a sentence. Only the tiles in `shown` have their numbers.
defineProps<{ board: SlidingPuzzle; shown?: readonly number[] }>()
</script>

<template>
  <div class="pw-example" aria-hidden="true">
    <SlidingGrid :class="{ 'pw-mark-home': shown }" :board="board">
      <template #tile="{ tile }">
        <span>{{ !shown || shown.includes(tile) ? tile : '' }}</span>
      </template>
    </SlidingGrid>
  </div>
</template>
