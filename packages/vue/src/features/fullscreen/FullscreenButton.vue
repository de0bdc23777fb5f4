<script setup lang="ts">
import { useGameCard } from '../../card/useGameCard.js'
import ScreenButton from './ScreenButton.vue'
import { useFullscreen } from './useFullscreen.js'

const { stateOf, activate } = useGameCard()
const { isActive, isInHeader } = stateOf(useFullscreen)
</script>

<template>
  <ScreenButton v-if="isInHeader" :is-active="isActive" @press="activate('fullscreen')" />
</template>
