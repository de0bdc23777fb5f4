<script setup lang="ts">
import { computed } from 'vue'
import ResultFigure from '../../../../card/panels/ResultFigure.vue'
import { formatTenths } from '../../../../i18n/decimal.js'
import { useSlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingPanelsText } from '../../messages/panels.js'
import { useShortest } from './useShortest.js'

const t = useSlidingPanelsText()
const { game, language, stateOf } = useSlidingCard()
const { best, isBusy, isProven } = stateOf(useShortest)
const { moves, state } = game

const shortest = computed(() =>
  best.value ? Math.min(moves.value, best.value.moves.length) : isBusy.value ? '…' : '–',
)
const pace = computed(() => {
  const seconds = game.elapsed() / 1000
  return seconds > 0 ? formatTenths(moves.value / seconds, language.locale.value) : '–'
})
</script>

<template>
  <ResultFigure :label="t('moves')" :value="moves" />
  <ResultFigure :label="t(isProven ? 'shortest' : 'bestKnown')" :value="shortest" />
  <ResultFigure :label="t('runs')" :value="state?.runs ?? 0" />
  <ResultFigure :label="t('pace')" :value="pace" />
</template>
