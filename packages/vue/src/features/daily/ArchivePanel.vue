<script setup lang="ts">
import BoardPanel from '../../card/panels/BoardPanel.vue'
import { useGameCard } from '../../card/useGameCard.js'
import { useFrameText } from '../../messages/card.js'
import DailyCalendar from './DailyCalendar.vue'

const t = useFrameText()
const { game, options, close, openDay } = useGameCard()
</script>

<template>
  <BoardPanel :title="t('archive')" @close="close">
    <DailyCalendar
      :wins="game.saving.overview"
      :games="[game.name]"
      :rest-days="options.restDays"
      :open="openDay"
      @error="game.report"
    />
  </BoardPanel>
</template>
