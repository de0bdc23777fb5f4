<script setup lang="ts">
import { computed } from 'vue'
import { useSlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingText } from '../../messages/board.js'

const t = useSlidingText()
const { game, standIn } = useSlidingCard()
const counts = computed(() => standIn.value?.state ?? game.state.value)
</script>

<template>
  <span
    v-if="counts"
    class="pw-counter"
    :data-moves="counts.moves"
    :title="t('runCount', { count: counts.runs })"
  >
    <span>{{ t('moveCount', { count: counts.moves }) }}</span>
    <span class="pw-when-wide"> · {{ t('runCount', { count: counts.runs }) }}</span>
  </span>
</template>
