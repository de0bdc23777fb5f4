<script setup lang="ts">
import { ArrowLeft, ArrowRight } from 'lucide'
import { useGameCard } from '../card/useGameCard.js'
import LinkButton from '../controls/LinkButton.vue'
import IconLink from '../features/hints/IconLink.vue'
import ReadOn from '../features/hints/ReadOn.vue'
import { isRightToLeft } from '../i18n/locale.js'
import { useGridText } from './messages/grid.js'

// What leads to a hint's next stage. In a narrow card its sentence needs the room of the label.
defineProps<{ label: string }>()
defineEmits<{ next: [] }>()

const NARROW_PX = 260

const t = useGridText()
const { message, layout, language } = useGameCard()
</script>

<template>
  <ReadOn :label="t('readOn')" :text="message?.text()" />
  <IconLink
    v-if="layout.width.value < NARROW_PX"
    action="continue"
    :icon="isRightToLeft(language.locale.value) ? ArrowLeft : ArrowRight"
    :label="label"
    @click="$emit('next')"
  />
  <LinkButton v-else action="continue" :label="label" @click="$emit('next')" />
</template>
