<script setup lang="ts">
import { useSlidingCard } from '../../card/useSlidingCard.js'
import SwapOffer from './SwapOffer.vue'

const { game } = useSlidingCard()
</script>

<template>
  <SwapOffer
    v-if="game.offered.value"
    class="pw-remedy"
    :board="game.offered.value"
    @swap="game.playPuzzle"
  />
</template>
