<script setup lang="ts">
import { ArrowLeft, ArrowRight } from 'lucide'
import LinkButton from '../../controls/LinkButton.vue'
import { useLanguage } from '../../i18n/language.js'
import { isRightToLeft } from '../../i18n/locale.js'
import IconLink from './IconLink.vue'

// Leads to a hint's next stage. As an arrow, it leaves the room of its label to the hint's sentence.
defineProps<{ label: string; asIcon: boolean }>()

const { locale } = useLanguage()
</script>

<template>
  <IconLink
    v-if="asIcon"
    action="continue"
    :icon="isRightToLeft(locale) ? ArrowLeft : ArrowRight"
    :label="label"
  />
  <LinkButton v-else action="continue" :label="label" />
</template>
