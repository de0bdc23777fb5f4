<script setup lang="ts">
import { ArrowLeft, LogOut, WifiOff } from 'lucide'
import { computed } from 'vue'
import { levelName } from '../card/level-name.js'
import { useCardBasics } from '../card/setUpCard.js'
import { AppIcon } from '../controls/AppIcon.js'
import IconButton from '../controls/IconButton.vue'
import ScreenButton from '../features/fullscreen/ScreenButton.vue'
import { useScreenFilling } from '../features/fullscreen/useScreenFilling.js'
import { formatTime } from '../i18n/time.js'
import { useFrameText } from '../messages/card.js'
import { useRace } from './useRace.js'

const props = defineProps<{ isInDialog?: boolean }>()

const { t, language, games, room, download, run, clock, isOnline, failure, leave } = useRace()
const { view, me } = room
const frameText = useFrameText()

const screen = useScreenFilling(useCardBasics(), (error) => (failure.value = { error }))

const title = computed(() => {
  if (!view.value) return ''
  const { daily, settings } = view.value
  const game = download.game.value
  const level = game && levelName(game.info, game.view.game, settings, language)
  if (props.isInDialog) return level
  return [daily ? t('teamDaily') : games.titleOf(settings.game), level].filter(Boolean).join(' · ')
})
const time = computed(() => (me.value?.status === 'playing' ? Math.max(0, clock.value) : me.value?.elapsed))
</script>

<template>
  <div class="pw-controls">
    <span class="pw-subtitle">{{ title }}</span>
    <span v-if="!isOnline" class="pw-counter" data-tone="error"><AppIcon :icon="WifiOff" /></span>
    <span v-if="time !== undefined" role="timer" class="pw-clock" :aria-label="frameText('time')">
      {{ formatTime(time) }}
    </span>
    <ScreenButton
      v-if="screen.isOffered.value && !isInDialog"
      :is-active="screen.isActive.value"
      @press="screen.toggle"
    />
    <IconButton
      v-if="
        !isInDialog && (me?.status !== 'playing' || download.error.value || (!isOnline && !run.state.value))
      "
      action="leave"
      :icon="view?.daily ? ArrowLeft : LogOut"
      :label="t(view?.daily ? 'back' : 'leave')"
      @press="leave"
    />
  </div>
</template>
