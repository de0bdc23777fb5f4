<script setup lang="ts">
import { ChevronLeft, ChevronRight, Pause, Play, X } from 'lucide'
import IconButton from '../../controls/IconButton.vue'
import { useFrameText } from '../../messages/card.js'
import { useGameText } from '../panels/game-text.js'
import { useGameCard } from '../useGameCard.js'

defineProps<{ index: number; last: number; playing: boolean; speed: number }>()
defineEmits<{ step: [by: number]; toggle: []; speed: []; close: [] }>()

const t = useGameText(useGameCard())
const frameText = useFrameText()
</script>

<template>
  <IconButton
    action="previous"
    :icon="ChevronLeft"
    :label="t('previous')"
    :off="index === 0"
    @press="$emit('step', -1)"
  />
  <IconButton
    action="playback"
    :icon="playing ? Pause : Play"
    :label="playing ? frameText('pause') : t('play')"
    @press="$emit('toggle')"
  />
  <IconButton
    action="next"
    :icon="ChevronRight"
    :label="t('next')"
    :off="index === last"
    @press="$emit('step', 1)"
  />
  <button
    type="button"
    class="pw-icon-button"
    data-action="speed"
    dir="ltr"
    :title="t('speed')"
    :aria-label="`${t('speed')} ${speed}×`"
    @click="$emit('speed')"
  >
    {{ speed }}×
  </button>
  <IconButton action="stop" :icon="X" :label="frameText('close')" @press="$emit('close')" />
</template>
