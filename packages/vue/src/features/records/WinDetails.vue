<script setup lang="ts">
import type { GameResult } from '@puzzle-widgets/core'
import { holdsRecord, MAX_NAME_LENGTH } from '@puzzle-widgets/core/internal/records'
import { renameWin } from '@puzzle-widgets/core/internal/saves'
import { Sparkles } from 'lucide'
import { computed, ref } from 'vue'
import { useStyles } from '../../browser/styles.js'
import { useGameCard } from '../../card/useGameCard.js'
import { AppIcon } from '../../controls/AppIcon.js'
import { useRecordsText } from '../../messages/panels.js'
import { findAccount } from '../../storage/connect.js'
import { keepsNothing } from '../../storage/options.js'
import { useOverview } from '../../storage/useOverview.js'
import DailyWin from '../daily/DailyWin.vue'
import { useCategoryName } from './category-name.js'
import css from './records.css?inline'

const t = useRecordsText()
const { game } = useGameCard()
const categoryName = useCategoryName(() => [game.info])
const overview = useOverview(game.options)
// The save may still put its time or its `assisted` right.
const played = computed(() => game.result() as GameResult)
const typedName = ref<string>()

const account = computed(() => findAccount(game.options()))
const asksName = computed(() => !keepsNothing(game.options().store) && game.options().userName === undefined)

/** Praise is read from the stored results alone, so there is none for a win that they do not have. */
const praise = computed(() => {
  const { summary } = overview
  if (!summary) return undefined
  if (holdsRecord(summary, 'elapsed', played.value)) return t('newBest')
  return game.info.isSpeedGame && holdsRecord(summary, 'moves', played.value) ? t('newFewest') : undefined
})

const tidyName = () => (typedName.value ?? '').trim().slice(0, MAX_NAME_LENGTH)

// Saved on every key, like the moves, so there is no button to forget.
function rename(typed: string): void {
  typedName.value = typed
  game.saving.player.name = tidyName()
  if (account.value) renameWin(account.value, played.value.id, tidyName).catch(game.report)
}

useStyles(css)
</script>

<template>
  <p v-if="praise" class="pw-praise" aria-live="polite">
    <AppIcon :icon="Sparkles" /><span>{{ praise }}</span>
  </p>
  <p v-if="game.setup.value?.seen" class="pw-note">{{ t('secondTry') }}</p>
  <DailyWin v-if="played.daily" :win="played" :category="categoryName(played)" :overview="overview" />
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
