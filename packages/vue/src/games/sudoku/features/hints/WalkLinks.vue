<script setup lang="ts">
import { ChevronLeft, ChevronRight, Footprints } from 'lucide'
import { useHintsText } from '../../messages/features.js'
import IconLink from '../../../../features/hints/IconLink.vue'
import type { Walk } from './useWalk.js'

defineProps<{ walk: Walk }>()
const t = useHintsText()
</script>

<template>
  <IconLink
    v-if="walk.stop.value"
    action="walk-back"
    :icon="ChevronLeft"
    :label="t('previousLink')"
    @click="walk.move(-1)"
  />
  <IconLink
    v-if="walk.isOffered.value"
    action="walk"
    :icon="walk.stop.value ? ChevronRight : Footprints"
    :label="t(walk.stop.value ? 'nextLink' : 'walk')"
    @click="walk.move(1)"
  />
</template>
