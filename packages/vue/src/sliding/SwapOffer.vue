<script setup lang="ts">
import type { SlidingPuzzle } from '@puzzle-widgets/core'
import { isGoal, swapLastTiles, swapTiles } from '@puzzle-widgets/core/internal'
import { computed } from 'vue'
import { usePanelStyles } from '../frame/panel-styles.js'
import { ruleText, useSlidingPanelText } from './panel-text.js'

const props = defineProps<{ board: SlidingPuzzle }>()
defineEmits<{ swap: [puzzle: SlidingPuzzle] }>()

const t = useSlidingPanelText()
usePanelStyles()

// Any swap makes the board solvable, but the obvious one may solve it and leave nothing to play.
const offer = computed(() => {
  const tiles = props.board.tiles.filter(Boolean)
  const [a, b] = isGoal(swapLastTiles(props.board)) ? tiles : tiles.slice(-2)
  return { a, b }
})
</script>

<template>
  <p class="pw-note">{{ ruleText(t, board) }}</p>
  <button
    type="button"
    class="pw-button"
    data-action="swap"
    @click="$emit('swap', swapTiles(board, offer.a, offer.b))"
  >
    {{ t('swap', offer) }}
  </button>
</template>
