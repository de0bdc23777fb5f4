<script setup lang="ts">
import { useRace } from './useRace.js'

// It stands in the header, where it takes the same room for any number of games.
defineProps<{ hasAll?: boolean }>()
/** A game's name, or empty for all together. */
const game = defineModel<string>({ required: true })

const { t, games, offered } = useRace()
</script>

<template>
  <select v-model="game" class="pw-game-select" form="" :aria-label="t('game')">
    <option v-if="hasAll" value="">{{ t('allGames') }}</option>
    <option v-for="name in offered" :key="name" :value="name">{{ games.titleOf(name) }}</option>
  </select>
</template>
