<script setup lang="ts">
import { useElapsed } from '../game/useElapsed.js'
import { formatTime } from '../i18n/time.js'
import { useFrameText } from '../messages/card.js'
import { useGameCard } from './useGameCard.js'

const t = useFrameText()
const elapsed = useElapsed(useGameCard().game)
</script>

<template>
  <span role="timer" class="pw-clock" :aria-label="t('time')">{{ formatTime(elapsed) }}</span>
</template>
