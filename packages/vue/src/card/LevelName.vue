<script setup lang="ts">
import { computed } from 'vue'
import { settingsOn } from '../game/settings.js'
import { formatDate } from '../i18n/date.js'
import { useFrameText } from '../messages/card.js'
import { levelName } from './level-name.js'
import { useGameCard } from './useGameCard.js'

const t = useFrameText()
const { game, language } = useGameCard()
const { setup } = game
const level = computed(() => {
  const { info, definition, offered } = game
  const shown = setup.value ?? (offered.value !== undefined && { puzzle: offered.value })
  return shown ? levelName(info, definition, settingsOn(definition, shown), language) : undefined
})

/** A daily puzzle that is not today's gives its date. */
function dailyLevel(date: string): string {
  const day = date === game.days.today.value ? '' : `${formatDate(date, language.locale.value)} · `
  return t('dailyLevel', { level: day + level.value })
}

/** The header has room for two lines, so the name may break once, after its first part. */
const halves = computed(() =>
  (setup.value?.daily ? dailyLevel(setup.value.daily) : level.value)?.match(/^(.*?· )?(.*)/)?.slice(1),
)
</script>

<template>
  <span class="pw-level-name" dir="auto"
    ><span v-for="half in halves" :key="half">{{ half }}</span></span
  >
</template>
