<script setup lang="ts">
import { ChevronDown, EllipsisVertical, Pause, Play } from 'lucide'
import { computed } from 'vue'
import { AppIcon } from '../controls/AppIcon.js'
import IconButton from '../controls/IconButton.vue'
import { settingsOn } from '../game/settings.js'
import { formatDate } from '../i18n/date.js'
import { useFrameText } from '../messages/card.js'
import { FeaturePlace } from './FeaturePlace.js'
import GameClock from './GameClock.vue'
import { levelName } from './level-name.js'
import { useGameCard } from './useGameCard.js'

const t = useFrameText()
const { game, panels, features, language, pausesFromMenu } = useGameCard()
const { status, paused, playable, setup } = game
const level = computed(() => {
  const { info, definition, offered } = game
  const shown = setup.value ?? (offered.value !== undefined && { puzzle: offered.value })
  return shown ? levelName(info, definition, settingsOn(definition, shown), language) : undefined
})
const isPaused = computed(() => status.value === 'paused')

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
  <div class="pw-controls" @pointerenter="panels.prefetch" @focusin="panels.prefetch">
    <span v-if="!features.isOn('new')" class="pw-level">
      <span dir="auto"
        ><span v-for="half in halves" :key="half">{{ half }}</span></span
      >
    </span>
    <button
      v-else
      type="button"
      class="pw-level"
      data-action="level"
      aria-haspopup="dialog"
      :title="t('newGame')"
      :aria-expanded="panels.name.value === 'level'"
      @click="panels.toggle('level')"
    >
      <span dir="auto"
        ><span v-for="half in halves" :key="half">{{ half }}</span></span
      >
      <AppIcon :icon="ChevronDown" />
    </button>
    <slot />
    <GameClock v-if="features.isOn('clock') && !game.preferences.hideClock" />
    <IconButton
      v-if="!pausesFromMenu"
      action="pause"
      :icon="isPaused ? Play : Pause"
      :label="t(isPaused ? 'resume' : 'pause')"
      :off="!playable && !isPaused"
      @press="paused = !paused"
    />
    <FeaturePlace name="header" />
    <IconButton
      action="menu"
      aria-haspopup="dialog"
      :icon="EllipsisVertical"
      :label="t('menu')"
      :aria-expanded="panels.name.value === 'menu'"
      @press="panels.toggle('menu')"
    />
  </div>
</template>
