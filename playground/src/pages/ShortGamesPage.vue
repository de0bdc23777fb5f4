<script setup lang="ts">
import { PuzzleGame } from '@puzzle-widgets/vue'

const GAMES = ['stars', 'path', 'balance', 'rectangles']
</script>

<template>
  <div class="games"><PuzzleGame v-for="game in GAMES" :key="game" :game="game" /></div>
</template>

<style scoped>
.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr));
  gap: 16px;
}
</style>
