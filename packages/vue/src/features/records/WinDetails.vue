<script setup lang="ts">
import type { GameResult } from '@puzzle-widgets/core'
import { daysInARow, holdsRecord, isDailyWon, MAX_NAME_LENGTH } from '@puzzle-widgets/core/internal/records'
import { renameWin } from '@puzzle-widgets/core/internal/saves'
import { Sparkles } from 'lucide'
import { computed, ref } from 'vue'
import { copyText } from '../../browser/clipboard.js'
import { useStyles } from '../../browser/styles.js'
import { useToday } from '../../browser/useToday.js'
import { useGameCard } from '../../card/useGameCard.js'
import { AppIcon } from '../../controls/AppIcon.js'
import { formatRecord } from '../../i18n/record-time.js'
import { useFramePanelsText, useRecordsText } from '../../messages/panels.js'
import { findAccount } from '../../storage/connect.js'
import { useSummary } from '../../storage/useSummary.js'
import { useCategoryName } from './category-name.js'
import css from './records.css?inline'

const t = useRecordsText()
const panelText = useFramePanelsText()
const { game } = useGameCard()
const categoryName = useCategoryName([game.info])
const { summary } = useSummary(game.options)
const today = useToday(() => true)
// The save may still put its time or its `assisted` right.
const played = computed(() => game.result() as GameResult)
const copyOutcome = ref<'copied' | 'notCopied'>()
const typedName = ref<string>()

const account = computed(() => findAccount(game.options()))
const asksName = computed(() => !!account.value && game.options().userName === undefined)

/** Praise is read from the stored results alone, so there is none for a win that they do not have. */
const streak = computed(() => {
  const { daily } = played.value
  if (!summary.value || !daily || !isDailyWon(summary.value, game.name, daily)) return ''
  return t('dailyStreak', { count: daysInARow(summary.value, game.name, today.value) })
})

const praise = computed(() => {
  if (!summary.value) return undefined
  if (holdsRecord(summary.value, 'elapsed', played.value)) return t('newBest')
  return game.info.isSpeedGame && holdsRecord(summary.value, 'moves', played.value)
    ? t('newFewest')
    : undefined
})

const tidyName = () => (typedName.value ?? '').trim().slice(0, MAX_NAME_LENGTH)

// Saved on every key, like the moves, so there is no button to forget.
function rename(typed: string): void {
  typedName.value = typed
  game.saving.player.name = tidyName()
  if (account.value) renameWin(account.value, played.value.id, tidyName).catch(game.report)
}

async function copyResult(): Promise<void> {
  const win = played.value
  const moves = game.info.isSpeedGame && t('moves', { count: win.moves })
  const figures = [
    formatRecord(win.elapsed, game.info.isSpeedGame),
    moves,
    win.assisted && t('assisted'),
    streak.value,
  ]
    .filter(Boolean)
    .join(' · ')
  copyOutcome.value = await copyText(
    t('resultLine', { date: win.daily, category: categoryName(win), figures }),
  )
}

useStyles(css)
</script>

<template>
  <p v-if="praise" class="pw-praise" aria-live="polite">
    <AppIcon :icon="Sparkles" /><span>{{ praise }}</span>
  </p>
  <p v-if="game.setup.value?.seen" class="pw-note">{{ t('secondTry') }}</p>
  <p v-if="played.daily" class="pw-note">
    <span v-if="streak">{{ `${streak} ` }}</span>
    <button type="button" class="pw-link" data-action="copy-result" aria-live="polite" @click="copyResult">
      {{ copyOutcome ? panelText(copyOutcome) : t('copyResult') }}
    </button>
  </p>
  <input
    v-if="asksName"
    form=""
    class="pw-name"
    autocomplete="nickname"
    :aria-label="t('yourName')"
    :placeholder="t('yourName')"
    :maxlength="MAX_NAME_LENGTH"
    :value="typedName ?? played.name"
    @input="rename(($event.target as HTMLInputElement).value)"
    @keydown.enter.stop.prevent
  />
</template>
