<script setup lang="ts">
import { ref } from 'vue'
import { useStyles } from '../browser/styles.js'
import { useLanguage } from '../i18n/language.js'
import { formatRecord } from '../i18n/record-time.js'
import { useRaceText } from '../messages/race.js'
import { withRanks, type LeaderboardRow, type ScoreFormat } from './rows.js'
import css from './standings.css?inline'
import { useRowsBelow } from './useRowsBelow.js'

const props = defineProps<{
  rows: readonly (LeaderboardRow & { detail?: string })[]
  label: string
  score: ScoreFormat
  ownId?: string | number
  /** The message that marks the row of `ownId`. */
  ownWords?: 'you' | 'yourTeam'
}>()

const t = useRaceText()
const { locale } = useLanguage()
const list = ref<HTMLElement>()
const rowsBelow = useRowsBelow(list)
const isOwn = ({ id }: LeaderboardRow) => id != null && String(id) === String(props.ownId)

function scoreText(score: number): string {
  if (typeof props.score === 'function') return props.score(score)
  if (props.score === 'number') return score.toLocaleString(locale.value, { numberingSystem: 'latn' })
  return props.score === 'time' ? formatRecord(score) : t('wins', { count: score })
}

useStyles(css)
</script>

<template>
  <ol ref="list" class="pw-racers" v-bind="rowsBelow" tabindex="0" :aria-label="label">
    <li
      v-for="(row, index) in withRanks(rows)"
      :key="index"
      :data-place="row.rank"
      :data-own="isOwn(row) || undefined"
    >
      <span role="img" class="pw-place" :aria-label="t('place', { place: row.rank })">{{ row.rank }}</span>
      <bdi :title="row.name">{{ isOwn(row) ? t(ownWords ?? 'you', { name: row.name }) : row.name }}</bdi>
      <bdi v-if="rows[index].detail" class="pw-detail" :title="rows[index].detail">{{
        rows[index].detail
      }}</bdi>
      <span class="pw-figure">{{ scoreText(row.score) }}</span>
    </li>
  </ol>
</template>
