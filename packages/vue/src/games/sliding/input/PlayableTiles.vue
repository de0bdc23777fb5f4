<script setup lang="ts">
import { computed } from 'vue'
import SlidingGrid from '../board/SlidingGrid.vue'
import type { SlidingTileView } from '../board/view.js'
import type { TileInput } from './useTileInput.js'

// The board with its input, or an empty tray until there is a puzzle. Any other props are the board's.
const props = withDefaults(defineProps<{ input: TileInput; marksHome?: boolean }>(), { marksHome: true })
defineSlots<{ tile?(view: SlidingTileView): unknown }>()

const board = computed(() => props.input.board())
</script>

<template>
  <SlidingGrid
    v-if="board"
    :class="{ 'pw-mark-home': marksHome }"
    :board="board"
    :controls="input.controls.value"
    v-on="input.boardListeners"
  >
    <template v-if="$slots.tile" #tile="view"><slot name="tile" v-bind="view" /></template>
  </SlidingGrid>
  <div v-else class="pw-grid pw-sliding" />
</template>
