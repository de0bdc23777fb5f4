<script setup lang="ts">
import { Maximize, Minimize } from 'lucide'
import IconButton from '../../controls/IconButton.vue'
import { useFrameText } from '../../messages/card.js'

defineProps<{ isActive: boolean }>()

const t = useFrameText()
</script>

<template>
  <IconButton
    action="fullscreen"
    :icon="isActive ? Minimize : Maximize"
    :label="t(isActive ? 'exitFullscreen' : 'fullscreen')"
  />
</template>
