<script setup lang="ts">
import type { SlidingState } from '@puzzle-widgets/core'
import { computed } from 'vue'
import SlidingBoard from '../sliding/SlidingBoard.vue'
import { useSlidingText } from '../sliding/text.js'
import { useTileInput } from '../sliding/useTileInput.js'
import RaceBoard from './RaceBoard.vue'
import { useRace } from './useRace.js'

const props = defineProps<{ state: SlidingState }>()

const { card, run, say } = useRace()
const t = useSlidingText()

// Not the prop, which lags behind a move until the next render.
const board = computed(() => (run.state.value as SlidingState | undefined) ?? props.state)
const input = useTileInput(
  { board, game: { id: run.id, state: board, play: (move) => run.act({ type: 'move', move }) } },
  { frame: { say }, card, t, arrowsSlide: () => true, enabled: () => run.playable.value },
)
input.cursor.value = props.state.tiles.indexOf(0)
</script>

<template>
  <RaceBoard @key="input.onKey">
    <SlidingBoard
      v-model:cursor="input.cursor.value"
      class="pw-mark-home"
      :board="board"
      :enabled="run.playable.value"
      :keys-help="t('keysSlide')"
      @push="input.push"
      @swipe="input.slide"
    />
  </RaceBoard>
</template>
