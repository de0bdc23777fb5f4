<script setup lang="ts">
import type { SlidingState, SudokuState } from '@puzzle-widgets/core'
import type { RoomView } from '@puzzle-widgets/core/internal'
import { computed } from 'vue'
import RaceSliding from './RaceSliding.vue'
import RaceSudoku from './RaceSudoku.vue'
import RoomLobby from './RoomLobby.vue'
import { useRace } from './useRace.js'

const props = defineProps<{ view: RoomView; invitation?: string }>()

const { room, run, clock } = useRace()
const isInRace = computed(() => room.me.value?.status === 'playing')
const count = computed(() => Math.max(1, Math.ceil(-clock.value / 1000)))
const game = computed(() => (isInRace.value && run.state.value ? props.view.settings.game : undefined))
</script>

<template>
  <RaceSudoku v-if="game === 'sudoku'" :key="run.id.value" :state="run.state.value as SudokuState" />
  <RaceSliding
    v-else-if="game === 'sliding'"
    :key="`${run.id.value}-tiles`"
    :state="run.state.value as SlidingState"
  />
  <div v-else-if="isInRace" class="pw-race-screen">
    <span v-if="view.phase === 'countdown'" :key="count" class="pw-countdown" data-countdown>{{
      count
    }}</span>
  </div>
  <RoomLobby v-else :view="view" :invitation="invitation" />
</template>
