<script setup lang="ts">
import type { RoomView } from '@puzzle-widgets/core/internal/race'
import { computed } from 'vue'
import type { RaceGame } from './load-game.js'
import RaceBoard from './RaceBoard.vue'
import RoomLobby from './RoomLobby.vue'
import { useRace } from './useRace.js'

defineProps<{ view: RoomView; game: RaceGame; invitation?: string }>()

defineSlots<{ default?(): unknown }>()

const { room, run, clock } = useRace()
const isInRace = computed(() => room.me.value?.status === 'playing')
const count = computed(() => Math.max(1, Math.ceil(-clock.value / 1000)))
</script>

<template>
  <RaceBoard v-if="isInRace && run.state.value" :key="run.id.value" :game="game" />
  <div v-else-if="isInRace" class="pw-race-screen">
    <span v-if="view.phase === 'countdown'" :key="count" class="pw-countdown" data-countdown>{{
      count
    }}</span>
  </div>
  <slot v-else><RoomLobby :view="view" :invitation="invitation" /></slot>
</template>
