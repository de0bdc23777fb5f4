<script setup lang="ts">
import type { SlidingTileView } from '../board/view.js'
import PlayableTiles from '../input/PlayableTiles.vue'
import type { SlidingInput } from './useBoardInput.js'

// The tiles as the player's settings and picture dress them. A hint's drawing is the tile to move.
const props = defineProps<{ input: SlidingInput; drawing?: number }>()
defineSlots<{ tile?(view: SlidingTileView): unknown }>()

const { play, picture } = props.input
const { preferences } = play
</script>

<template>
  <PlayableTiles
    :input="input"
    :hinted="drawing"
    :marks-home="preferences.markHome"
    :class="{
      'pw-picture': picture.url,
      'pw-unnumbered': picture.url && !preferences.numbers,
      'pw-contained': play.props().imageFit === 'contain',
      'pw-preview': picture.isPreviewing,
      'pw-layers': preferences.layers,
    }"
    :style="{ '--pw-picture': picture.url }"
  >
    <template v-if="$slots.tile" #tile="view"><slot name="tile" v-bind="view" /></template>
  </PlayableTiles>
</template>
