<script setup lang="ts">
import type { GameResult } from '@puzzle-widgets/core'
import { parseRestDays } from '@puzzle-widgets/core/internal/records'
import { computed, ref, shallowRef } from 'vue'
import CardShell from '../card/CardShell.vue'
import { setUpCard, type CardProps } from '../card/setUpCard.js'
import RecordsView from '../features/records/RecordsView.vue'
import { allowsArchive } from '../game/address.js'
import { callbacksFor, type GameEmits, type SubmitProps } from '../game/events.js'
import type { StreakProps } from '../game/options.js'
import { checkSubmit, useSubmit } from '../game/submit/useSubmit.js'
import { useOptionError } from '../game/useOptionError.js'
import { findGame, listGames } from '../games/app-games.js'
import { useGameDialog } from '../hub/useGameDialog.js'
import { useErrorText } from '../messages/error-text.js'
import { useRecordsText } from '../messages/panels.js'
import { checkStorageProps, type StorageProps } from '../storage/options.js'
import { checkAppearanceProps } from '../theme/appearance.js'
import { usualDailySettings } from './daily-settings.js'

interface Props extends CardProps, StorageProps, StreakProps, SubmitProps {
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
  locked: undefined,
  chart: true,
  lists: true,
  calendar: true,
  tools: true,
})
// Those of a game are for the puzzles that the calendar opens.
const emit = defineEmits<GameEmits<unknown, unknown>>()

defineSlots<{
  /** Replaces the card's title. */
  header?(): unknown
}>()

const { options, language, focus } = setUpCard(() => props)
const t = useRecordsText(language)
const errorText = useErrorText(language)
const optionError = useOptionError(
  () => {
    checkAppearanceProps(options.value)
    checkStorageProps(options.value)
    checkSubmit(options.value)
    parseRestDays(options.value.restDays)
    findGame(listGames(options.value), props.game ?? undefined)
  },
  (error) => emit('error', error),
)

useSubmit(
  () => options.value,
  () => (optionError.value ? [] : listGames(options.value).map(({ name }) => name)),
)

const lastDaily = shallowRef<GameResult>()
const { GameDialog, open, failure } = useGameDialog({
  isOpen: ref(false),
  anchor: focus.root,
  language,
  isBlocked: () => !!options.value.locked,
  onError: (error) => emit('error', error),
  cardOptions: () => ({
    ...props,
    ...callbacksFor(emit),
    heading: undefined,
    daily: true,
    features: { new: false },
  }),
  launch: (entry) => ({ settingsOn: usualDailySettings(entry, lastDaily.value) }),
})

function openDay(game: string, date: string, last?: GameResult): void {
  lastDaily.value = last
  open(findGame(listGames(options.value), game), date)
}

// The card has no `data-shape`, which would also arrange the game in its dialog.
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
  <CardShell data-puzzle="records" :data-shape="undefined" :name="t('name')" :natural-height="naturalHeight">
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <div v-if="failure" role="alert" data-tone="error">{{ errorText(failure) }}</div>
    <div v-if="optionError" role="alert" data-tone="error">{{ errorText(optionError) }}</div>
    <RecordsView
      v-else
      :storage="options"
      :games="listGames(options)"
      :game="game"
      :hidden-parts="hidden"
      :brief="isSmall"
      :open-day="allowsArchive(options) ? openDay : undefined"
      @error="emit('error', $event)"
    />
    <GameDialog />
  </CardShell>
</template>
