<script setup lang="ts">
import { lazy } from '../../card/features.js'
import { LazyComponent } from '../../card/LazyComponent.js'
import { useGameCard } from '../../card/useGameCard.js'
import LinkButton from '../../controls/LinkButton.vue'
import { useFrameText } from '../../messages/card.js'

const t = useFrameText()
const { game, discardFor } = useGameCard()
const { setup, status } = game
const outcome = lazy(() => import('./DailyOutcome.js'), 'default')
</script>

<template>
  <LinkButton
    v-if="game.offersDaily.value"
    action="daily"
    :label="t('dailyOffer')"
    @click="discardFor(game.playDaily)"
  />
  <LazyComponent
    v-else-if="setup?.daily && setup.seen && status === 'ready'"
    :key="game.id.value"
    :part="outcome"
  />
</template>
