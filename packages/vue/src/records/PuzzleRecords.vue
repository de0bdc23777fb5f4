<script setup lang="ts">
import type { PuzzleError } from '@puzzle-widgets/core'
import { computed } from 'vue'
import CardShell from '../card/CardShell.vue'
import { setUpCard, type CardProps } from '../card/setUpCard.js'
import RecordsView from '../features/records/RecordsView.vue'
import { useOptionError } from '../game/useOptionError.js'
import { findGame, GAMES } from '../games/index.js'
import { useErrorText } from '../messages/error-text.js'
import { useRecordsText } from '../messages/panels.js'
import { checkStorageProps, type StorageProps } from '../storage/options.js'
import { checkAppearanceProps } from '../theme/appearance.js'

interface Props extends CardProps, StorageProps {
  /** Shows one game only. */
  game?: string
  /** Each of these parts is shown unless it is `false`. Without them all, the card is a small one of figures. */
  chart?: boolean
  lists?: boolean
  calendar?: boolean
  tools?: boolean
}

const props = withDefaults(defineProps<Props>(), {
  store: undefined,
  heading: undefined,
  chart: true,
  lists: true,
  calendar: true,
  tools: true,
})
const emit = defineEmits<{
  /** A prop is wrong, or something failed. */
  error: [event: PuzzleError]
}>()

defineSlots<{
  /** Replaces the card's title. */
  header?(): unknown
}>()

const { options, language } = setUpCard(() => props)
const t = useRecordsText(language)
const errorText = useErrorText(language)
const optionError = useOptionError(
  () => {
    checkAppearanceProps(options.value)
    checkStorageProps(options.value)
    if (props.game != null) findGame(props.game)
  },
  (error) => emit('error', error),
)

const PARTS = ['chart', 'lists', 'calendar', 'tools'] as const
const hidden = computed(() => PARTS.filter((part) => !props[part]))
const isSmall = computed(() => hidden.value.length === PARTS.length)
// The props decide, so that the first result does not move the page. What is longer than this scrolls.
const naturalHeight = computed(() => {
  if (isSmall.value) return '128px'
  const { chart, lists, calendar, tools } = props
  return `${200 + (chart ? 60 : 0) + (lists ? 60 : 0) + (calendar ? 60 : 0) + (tools ? 34 : 0)}px`
})
</script>

<template>
  <CardShell data-puzzle="records" :name="t('name')" :natural-height="naturalHeight">
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <div v-if="optionError" role="alert" data-tone="error">{{ errorText(optionError) }}</div>
    <RecordsView
      v-else
      :storage="options"
      :games="GAMES"
      :game="game"
      :hidden-parts="hidden"
      :brief="isSmall"
      @error="emit('error', $event)"
    />
  </CardShell>
</template>
