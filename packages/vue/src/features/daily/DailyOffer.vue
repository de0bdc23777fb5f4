<script setup lang="ts">
import { computed } from 'vue'
import { lazy } from '../../card/features.js'
import { LazyComponent } from '../../card/LazyComponent.js'
import { useGameCard } from '../../card/useGameCard.js'
import LinkButton from '../../controls/LinkButton.vue'
import { formatDate } from '../../i18n/date.js'
import { useFrameText } from '../../messages/card.js'

const t = useFrameText()
const { game, features, language, openDay } = useGameCard()
const { setup, status, days } = game
const outcome = lazy(() => import('./DailyOutcome.js'), 'default')
const isUntouchedToday = computed(() => days.shown.value === days.today.value && status.value === 'ready')
</script>

<template>
  <!-- After a shown solution, the card has this link itself. -->
  <LinkButton
    v-if="days.offersToday.value && status !== 'revealed'"
    action="daily"
    :label="t('dailyOffer')"
    @click="openDay()"
  />
  <LazyComponent v-else-if="isUntouchedToday && setup?.seen" :key="game.id.value" :part="outcome" />
  <LinkButton
    v-else-if="isUntouchedToday && days.unfinished.value && features.isOn('daily') && !game.hasOther.value"
    action="unfinished"
    :label="t('unfinished', { date: formatDate(days.unfinished.value, language.locale.value) })"
    @click="openDay(days.unfinished.value)"
  />
</template>
