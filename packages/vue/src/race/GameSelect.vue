<script setup lang="ts">
import { useRace } from './useRace.js'

// It stands in the header, where it takes the same room for any number of games.
const game = defineModel<string>({ required: true })

const { t, games, offered } = useRace()
</script>

<template>
  <select v-model="game" class="pw-game-select" form="" :aria-label="t('game')">
    <option v-for="name in offered" :key="name" :value="name">{{ games.titleOf(name) }}</option>
  </select>
</template>
