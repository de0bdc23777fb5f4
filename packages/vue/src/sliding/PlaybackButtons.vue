<script setup lang="ts">
import { ChevronLeft, ChevronRight, Pause, Play, X } from 'lucide'
import IconButton from '../frame/IconButton.vue'
import { useFrameText } from '../frame/text.js'
import { useSlidingPanelText } from './panel-text.js'
import type { Playback } from './usePlayback.js'

const props = defineProps<{ playback: Playback }>()

const t = useSlidingPanelText()
const frameText = useFrameText()
const { index, last, playing, speed, step, toggle, nextSpeed, close } = props.playback
</script>

<template>
  <IconButton
    action="previous"
    :icon="ChevronLeft"
    :label="t('previous')"
    :off="index === 0"
    @press="step(-1)"
  />
  <IconButton
    action="playback"
    :icon="playing ? Pause : Play"
    :label="playing ? frameText('pause') : t('play')"
    @press="toggle"
  />
  <IconButton action="next" :icon="ChevronRight" :label="t('next')" :off="index === last" @press="step(1)" />
  <button
    type="button"
    class="pw-icon-button"
    data-action="speed"
    :title="t('speed')"
    :aria-label="`${t('speed')} ${speed}×`"
    @click="nextSpeed"
  >
    {{ speed }}×
  </button>
  <IconButton action="stop" :icon="X" :label="frameText('close')" @press="close" />
</template>
