<script setup lang="ts">
import type { SlidingPuzzle } from '@puzzle-widgets/core'
import { isGoal, rowsBelowGap, swapLastTiles, swapTiles } from '@puzzle-widgets/core/internal'
import { computed } from 'vue'
import { useStyles } from '../../../../browser/styles.js'
import css from '../../../../card/panels/panels.css?inline'
import { useSlidingPanelsText } from '../../messages/panels.js'

const props = defineProps<{ board: SlidingPuzzle }>()
defineEmits<{ swap: [puzzle: SlidingPuzzle] }>()

const t = useSlidingPanelsText()
useStyles(css)

// Any swap makes the board solvable, but the obvious one may solve it and leave nothing to play.
const offer = computed(() => {
  const tiles = props.board.tiles.filter(Boolean)
  const [a, b] = isGoal(swapLastTiles(props.board)) ? tiles : tiles.slice(-2)
  return { a, b }
})
</script>

<template>
  <div class="pw-stack">
    <p class="pw-note">{{ t(board.cols % 2 ? 'ruleOdd' : 'ruleEven', { rows: rowsBelowGap(board) }) }}</p>
    <button
      type="button"
      class="pw-button"
      data-action="swap"
      @click="$emit('swap', swapTiles(board, offer.a, offer.b))"
    >
      {{ t('swap', offer) }}
    </button>
  </div>
</template>
