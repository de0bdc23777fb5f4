<script setup lang="ts">
import { lazy } from '../../card/features.js'
import { LazyComponent } from '../../card/LazyComponent.js'
import { useGameCard } from '../../card/useGameCard.js'
import { useOpponent } from './useOpponent.js'

const { strength } = useGameCard().stateOf(useOpponent)
const lanes = lazy(() => import('./OpponentLanes.vue'), 'default')
</script>

<template>
  <LazyComponent v-if="strength" :part="lanes">
    <!-- Holds the room, so that the board does not jump. -->
    <div class="pw-lanes" />
  </LazyComponent>
</template>
