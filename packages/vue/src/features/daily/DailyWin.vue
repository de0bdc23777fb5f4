<script setup lang="ts">
import type { GameResult } from '@puzzle-widgets/core'
import type { Overview } from '@puzzle-widgets/core/internal/saves'
import { Flame } from 'lucide'
import { computed, ref } from 'vue'
import { copyText } from '../../browser/clipboard.js'
import { useStyles } from '../../browser/styles.js'
import { useGameCard } from '../../card/useGameCard.js'
import { AppIcon } from '../../controls/AppIcon.js'
import { formatRecord } from '../../i18n/record-time.js'
import { useDailyText, useFramePanelsText, useRecordsText } from '../../messages/panels.js'
import css from './win.css?inline'
import { useStreak } from './useStreak.js'

// The streak after a daily puzzle's win, and a line to share.
const props = defineProps<{ win: GameResult; category: string; overview: Overview }>()

const SPARKS = 10

const t = useRecordsText()
const dailyText = useDailyText()
const panelText = useFramePanelsText()
const { game, options, nextStep } = useGameCard()
const copyOutcome = ref<'copied' | 'notCopied'>()
const date = computed(() => props.win.daily as string)
const games = computed(() => options.value.launch?.streakGames ?? [game.name])
const streak = useStreak(
  () => ({ wins: props.overview, games: games.value, restDays: options.value.restDays }),
  game.days.today,
  () => [date.value],
)

/** There is no praise for a win that the stored results do not have. */
const streakText = computed(() => {
  const { count, days } = streak.value
  if (days[0]?.state !== 'won' && days[0]?.state !== 'late') return ''
  return t('dailyStreak', { count }) + (games.value.length > 1 ? ` · ${dailyText('anyGame')}` : '')
})

/** Only the day's first win has reached it. */
const milestone = computed(() => {
  const first = props.overview.latest.find(
    ({ daily, outcome, game }) => daily === date.value && outcome === 'won' && games.value.includes(game),
  )
  return first?.id === props.win.id ? streak.value.milestoneOn(date.value) : undefined
})

async function copyResult(): Promise<void> {
  const { win, category } = props
  const { isSpeedGame } = game.info
  const figures = [
    formatRecord(win.elapsed, isSpeedGame),
    isSpeedGame && t('moves', { count: win.moves }),
    win.assisted && t('assisted'),
    streakText.value,
  ]
  copyOutcome.value = await copyText(
    t('resultLine', { date: win.daily, category, figures: figures.filter(Boolean).join(' · ') }),
  )
}

useStyles(css)
</script>

<template>
  <p v-if="milestone" class="pw-milestone" aria-live="polite" :data-milestone="milestone">
    <span>
      <AppIcon :icon="Flame" /><span>{{ dailyText('milestone', { count: streak.count }) }}</span>
      <i v-for="spark in SPARKS" :key="spark" :style="{ '--_turn': spark / SPARKS }" />
    </span>
  </p>
  <p v-if="nextStep?.text" class="pw-day-summary" :data-streak="streak.count">{{ nextStep.text }}</p>
  <p v-else class="pw-note" :data-streak="streak.count">
    <span v-if="streakText" :class="{ 'pw-spoken': milestone }">{{ `${streakText} ` }}</span>
    <button
      v-if="!options.launch?.nextStep"
      type="button"
      class="pw-link"
      data-action="copy-result"
      aria-live="polite"
      @click="copyResult"
    >
      {{ copyOutcome ? panelText(copyOutcome) : t('copyResult') }}
    </button>
  </p>
</template>
