<script setup lang="ts">
import { lazy } from '../../card/features.js'
import { LazyComponent } from '../../card/LazyComponent.js'
import { useGameCard } from '../../card/useGameCard.js'
import { LANES_PX } from '../../card/useLayout.js'
import { useOpponent } from './useOpponent.js'

const { stateOf, layout, options } = useGameCard()
const { strength } = stateOf(useOpponent)
// The card has reserved the room for a host's opponent.
layout.addRow(() => (strength.value && !options.value.opponent ? LANES_PX : 0))
const lanes = lazy(() => import('./OpponentLanes.vue'), 'default')
</script>

<template>
  <LazyComponent v-if="strength" :part="lanes">
    <!-- Holds the room, so that the board does not jump. -->
    <div class="pw-lanes" />
  </LazyComponent>
</template>
