<script setup lang="ts">
import type { GameResult, PuzzleError } from '@puzzle-widgets/core'
import {
  categoryKey,
  summarize,
  summarizeCategory,
  summarizeResults,
  type Category,
} from '@puzzle-widgets/core/internal/records'
import { computed, onMounted, ref, watch } from 'vue'
import { useStyles } from '../../browser/styles.js'
import panelCss from '../../card/panels/panels.css?inline'
import type { GameInfo } from '../../game/info.js'
import type { StreakProps } from '../../game/options.js'
import { useErrorText } from '../../messages/error-text.js'
import { formatRecord } from '../../i18n/record-time.js'
import { useFrameText } from '../../messages/card.js'
import { useRecordsText } from '../../messages/panels.js'
import type { StorageProps } from '../../storage/options.js'
import { useResults } from '../../storage/useResults.js'
import DailyCalendar from '../daily/DailyCalendar.vue'
import { useCategoryName } from './category-name.js'
import css from './records.css?inline'
import RecordTools from './RecordTools.vue'
import ResultList from './ResultList.vue'
import TimeChart from './TimeChart.vue'

type RecordsPart = 'chart' | 'lists' | 'calendar' | 'tools'

const props = defineProps<{
  storage: StorageProps & StreakProps
  games: readonly GameInfo[]
  game?: string
  category?: Category
  hiddenParts?: readonly RecordsPart[]
  /** Only the six main figures. */
  brief?: boolean
  /** Opens a daily puzzle. `last` is the last one that the player had of that game. */
  openDay?(game: string, date: string, last?: GameResult): void
}>()
const emit = defineEmits<{ error: [error: PuzzleError] }>()

const CHARTED_WINS = 30

const t = useRecordsText()
const frameText = useFrameText()
const errorText = useErrorText()
const categoryName = useCategoryName(() => props.games)
const shows = (part: RecordsPart) => !props.hiddenParts?.includes(part)
const mounted = ref(false)
const {
  results: all,
  loading,
  error,
  actions,
} = useResults(
  () => props.storage,
  () => mounted.value,
)

const results = computed(() => all.value.filter(({ game }) => game === (props.game ?? game)))
const categories = computed(() => {
  const played = summarizeResults(results.value)
  const wanted = props.category
  const isMissing = wanted && played.length > 0 && !played.map(categoryKey).includes(categoryKey(wanted))
  return isMissing ? [summarizeCategory(wanted, []), ...played] : played
})
const chosenKey = ref(props.category && categoryKey(props.category))
const shown = computed(
  () =>
    categories.value.find((category) => categoryKey(category) === chosenKey.value) ?? categories.value.at(0),
)
const ofGame = computed(() => results.value.filter(({ game }) => game === shown.value?.game))
const wins = computed(() => {
  const key = shown.value && categoryKey(shown.value)
  return ofGame.value
    .filter((result) => result.outcome === 'won' && categoryKey(result) === key)
    .slice(-CHARTED_WINS)
})
const dailies = computed(() => ofGame.value.filter(({ daily }) => daily))
/** A player without results can open earlier days too. */
const calendarGame = computed(() => shown.value?.game ?? props.game ?? props.games[0].name)
const calendar = computed(() => ({
  wins: { summary: summarize([], dailies.value) },
  games: [calendarGame.value],
  restDays: props.storage.restDays,
  open:
    props.games.some(({ name }) => name === calendarGame.value) && props.openDay
      ? (date: string) => props.openDay?.(calendarGame.value, date, dailies.value.at(-1))
      : undefined,
}))
const isSpeedGame = computed(() => props.games.find(({ name }) => name === shown.value?.game)?.isSpeedGame)
const timeText = (time?: number) => formatRecord(time, isSpeedGame.value)

const figures = computed(() => {
  if (!shown.value) return []
  const { started, won, winRate, best, averageTime, fewestMoves, streak, averageOf5, averageOf12 } =
    shown.value
  const averages = [
    [t('averageOf', { count: 5 }), timeText(averageOf5)],
    [t('averageOf', { count: 12 }), timeText(averageOf12)],
  ]
  const main = [
    [t('started'), started],
    [t('won'), won],
    [t('winRate'), started ? `${Math.round(winRate * 100)}%` : '–'],
    [t('best'), timeText(best?.elapsed)],
    [t('average'), timeText(averageTime)],
    [t('streak'), streak.current],
  ]
  if (props.brief) return main
  return [
    ...main,
    [t('longestStreak'), streak.longest],
    [t('fewestMoves'), fewestMoves?.moves ?? '–'],
    ...(isSpeedGame.value ? averages : []),
  ]
})

watch(error, (found) => found && emit('error', found))
onMounted(() => (mounted.value = true))

useStyles(panelCss, css)
</script>

<template>
  <div class="pw-records" :aria-busy="loading || undefined">
    <div v-if="error" role="alert" class="pw-warning">{{ errorText(error) }}</div>
    <template v-if="shown">
      <p v-if="categories.length === 1" class="pw-only-category">{{ categoryName(shown) }}</p>
      <select
        v-else
        form=""
        :aria-label="t('category')"
        :value="categoryKey(shown)"
        @change="chosenKey = ($event.target as HTMLSelectElement).value"
      >
        <option v-for="option in categories" :key="categoryKey(option)" :value="categoryKey(option)">
          {{ categoryName(option) }}
        </option>
      </select>
      <div class="pw-record-scroll" role="group" tabindex="0" :aria-label="categoryName(shown)">
        <div class="pw-record-parts">
          <dl class="pw-figures">
            <div v-for="[label, value] in figures" :key="label">
              <dt>{{ label }}</dt>
              <dd>{{ value }}</dd>
            </div>
          </dl>
          <div v-if="shows('chart') && wins.length > 1" class="pw-stack">
            <span class="pw-label">{{ t('times') }}</span>
            <TimeChart :is-speed-game="isSpeedGame" :wins="wins" />
          </div>
          <template v-if="shows('lists')"
            ><ResultList
              ranked
              :is-speed-game="isSpeedGame"
              :title="t('leaderboard')"
              :results="shown.leaderboard" />
            <ResultList :is-speed-game="isSpeedGame" :title="t('recent')" :results="shown.recent"
          /></template>
          <DailyCalendar v-if="shows('calendar')" v-bind="calendar" @error="emit('error', $event)" />
        </div>
      </div>
    </template>
    <div
      v-else-if="!loading && !error && shows('calendar') && calendar.open"
      class="pw-record-scroll pw-stack"
    >
      <p class="pw-note pw-records-empty">{{ t('empty') }}</p>
      <DailyCalendar v-bind="calendar" @error="emit('error', $event)" />
    </div>
    <p v-else-if="error?.code !== 'storage-failed'" class="pw-note pw-records-empty">
      {{ loading ? frameText('working') : t('empty') }}
    </p>
    <RecordTools
      v-if="shows('tools')"
      :storage="storage"
      :actions="actions"
      :results="results"
      :game="game"
      @error="emit('error', $event)"
    />
  </div>
</template>
