<script setup lang="ts">
import type { SlidingPuzzle } from '@puzzle-widgets/core'
import { mendBySwap, rowsBelowGap } from '@puzzle-widgets/core/internal/sliding'
import { computed } from 'vue'
import { useStyles } from '../../../../browser/styles.js'
import css from '../../../../card/panels/panels.css?inline'
import { useSlidingPanelsText } from '../../messages/panels.js'

const props = defineProps<{ board: SlidingPuzzle }>()
defineEmits<{ swap: [puzzle: SlidingPuzzle] }>()

const t = useSlidingPanelsText()
useStyles(css)

const offer = computed(() => mendBySwap(props.board))
</script>

<template>
  <div class="pw-stack">
    <p class="pw-note">{{ t(board.cols % 2 ? 'ruleOdd' : 'ruleEven', { rows: rowsBelowGap(board) }) }}</p>
    <button type="button" class="pw-button" data-action="swap" @click="$emit('swap', offer.mended)">
      {{ t('swap', offer) }}
    </button>
  </div>
</template>
