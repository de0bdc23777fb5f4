<script setup lang="ts">
import { formatTime, useFrameText } from './text.js'
import { useElapsed } from './useElapsed.js'
import { useFrame } from './useFrame.js'

const t = useFrameText()
const elapsed = useElapsed(useFrame().game)
</script>

<template>
  <span role="timer" class="pw-clock" :aria-label="t('time')">{{ formatTime(elapsed) }}</span>
</template>
