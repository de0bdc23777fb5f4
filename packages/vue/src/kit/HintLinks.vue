<script setup lang="ts">
import { useGameCard } from '../card/useGameCard.js'
import ContinueLink from '../features/hints/ContinueLink.vue'
import ReadOn from '../features/hints/ReadOn.vue'
import { useGridText } from './messages/grid.js'

// What leads to a hint's next stage.
defineProps<{ label: string }>()
defineEmits<{ next: [] }>()

const NARROW_PX = 260

const t = useGridText()
const { message, layout } = useGameCard()
</script>

<template>
  <ReadOn :label="t('readOn')" :text="message?.text()" />
  <ContinueLink
    :label="label"
    :as-icon="layout.width.value < NARROW_PX || layout.isCompact.value"
    @click="$emit('next')"
  />
</template>
