<script setup lang="ts">
import { ChevronLeft, ChevronRight, Shuffle } from 'lucide'
import { useStyles } from '../../../../browser/styles.js'
import IconButton from '../../../../controls/IconButton.vue'
import { useLanguage } from '../../../../i18n/language.js'
import { useExchangeText } from '../../messages/features.js'
import css from './import.css?inline'
import type { Reader } from './useReader.js'

const props = defineProps<{ reader: Reader }>()

const t = useExchangeText()
const { locale } = useLanguage()
const { index, count, pick } = props.reader

const stepBy = (step: number) => pick((index.value + step + count.value) % count.value)
const pickAnother = () => stepBy(1 + Math.floor(Math.random() * (count.value - 1)))

function showNumber(event: Event): void {
  ;(event.target as HTMLInputElement).value = String(index.value + 1)
}

function onInput(event: Event): void {
  const { value } = event.target as HTMLInputElement
  if (!value) return
  pick(Number(value) - 1)
  showNumber(event)
}

useStyles(css)
</script>

<template>
  <div v-if="count > 1" role="group" class="pw-picker" :aria-label="t('collection')">
    <IconButton action="previous-puzzle" :icon="ChevronLeft" :label="t('previous')" @press="stepBy(-1)" />
    <input
      form=""
      type="number"
      min="1"
      :max="count"
      :value="index + 1"
      :aria-label="t('number')"
      @input="onInput"
      @blur="showNumber"
    />
    <span>{{ t('outOf', { count: count.toLocaleString(locale, { numberingSystem: 'latn' }) }) }}</span>
    <IconButton action="next-puzzle" :icon="ChevronRight" :label="t('next')" @press="stepBy(1)" />
    <IconButton action="random-puzzle" :icon="Shuffle" :label="t('random')" @press="pickAnother" />
  </div>
</template>
