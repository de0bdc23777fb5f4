<script setup lang="ts">
import type { PuzzleError } from '@puzzle-widgets/core'
import { addDays, range, weekdayOf } from '@puzzle-widgets/core/internal'
import type { Wins } from '@puzzle-widgets/core/internal/saves'
import { ChevronLeft, ChevronRight } from 'lucide'
import { computed, nextTick, ref, watch } from 'vue'
import { consume, hasModifier } from '../../browser/keys.js'
import { useStyles } from '../../browser/styles.js'
import { useToday } from '../../browser/useToday.js'
import IconButton from '../../controls/IconButton.vue'
import type { StreakProps } from '../../game/options.js'
import { formatDate } from '../../i18n/date.js'
import { useLanguage } from '../../i18n/language.js'
import { isRightToLeft } from '../../i18n/locale.js'
import { useErrorText } from '../../messages/error-text.js'
import { useDailyText, useRecordsText } from '../../messages/panels.js'
import css from './calendar.css?inline'
import CalendarKey from './CalendarKey.vue'
import dayCss from './day.css?inline'
import DayMark from './DayMark.vue'
import { useStreak, type Day } from './useStreak.js'

const props = defineProps<
  StreakProps & {
    wins: Wins
    games: readonly string[]
    /** Without it, the days are not buttons. */
    open?(date: string): void
  }
>()
const emit = defineEmits<{ error: [error: PuzzleError] }>()

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }

const t = useRecordsText()
const dailyText = useDailyText()
const errorText = useErrorText()
const { locale } = useLanguage()
const today = useToday(() => true)
const table = ref<HTMLElement>()
const moved = ref<string>()
/** The one tab stop among the days. Its month is on show. */
const cursor = computed(() => (moved.value && moved.value < today.value ? moved.value : today.value))
const first = computed(() => `${cursor.value.slice(0, 8)}01`)
const isInMonth = (date: string) => date.startsWith(first.value.slice(0, 8))
const format = (date: string, options: Intl.DateTimeFormatOptions) => formatDate(date, locale.value, options)
const month = computed(() => format(first.value, { year: 'numeric', month: 'long' }))

const streak = useStreak(
  () => props,
  today,
  () => range(42, 1 - weekdayOf(first.value)).map((offset) => addDays(first.value, offset)),
)
const weeks = computed(() =>
  range(6)
    .map((week) => streak.value.days.slice(7 * week, 7 * week + 7))
    .filter((days) => days.some(({ date }) => isInMonth(date))),
)

function nameOf({ date, state }: Day): string {
  const words = { date: format(date, { dateStyle: 'long' }) }
  if (state === 'rest') return dailyText('dayRest', words)
  if (state === 'late') return dailyText('dayLate', words)
  return state === 'won' ? t('dayWon', words) : words.date
}

async function onKeydown(event: KeyboardEvent): Promise<void> {
  const step = STEPS[event.key]
  if (!step || hasModifier(event)) return
  consume(event)
  moved.value = addDays(cursor.value, Math.abs(step) === 1 && isRightToLeft(locale.value) ? -step : step)
  await nextTick()
  table.value?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()
}

watch(today, () => (moved.value = undefined))
watch(
  () => streak.value.error?.message,
  () => streak.value.error && emit('error', streak.value.error),
  { immediate: true },
)
useStyles(dayCss, css)
</script>

<template>
  <div class="pw-calendar">
    <span v-if="streak.error" role="alert" data-tone="error">{{ errorText(streak.error) }}</span>
    <span v-else class="pw-label" :data-streak="streak.count">{{
      t('dailyStreak', { count: streak.count })
    }}</span>
    <div>
      <IconButton
        action="previous"
        :icon="ChevronLeft"
        :label="t('previousMonth')"
        @press="moved = addDays(first, -1)"
      />
      <span aria-live="polite">{{ month }}</span>
      <IconButton
        action="next"
        :icon="ChevronRight"
        :label="t('nextMonth')"
        :off="isInMonth(today)"
        @press="moved = addDays(first, 31)"
      />
    </div>
    <table ref="table" :aria-label="month" @keydown="onKeydown">
      <thead>
        <tr>
          <th v-for="{ date } in weeks[0]" :key="date" scope="col" :abbr="format(date, { weekday: 'long' })">
            {{ format(date, { weekday: 'narrow' }) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="days in weeks" :key="days[0].date">
          <td
            v-for="day in days"
            :key="day.date"
            :aria-label="!open && isInMonth(day.date) ? nameOf(day) : undefined"
          >
            <button
              v-if="open && isInMonth(day.date) && !day.isAhead"
              type="button"
              class="pw-icon-button pw-day-button"
              data-action="day"
              :data-date="day.date"
              :tabindex="day.date === cursor ? 0 : -1"
              :aria-label="nameOf(day)"
              @focus="moved = day.date"
              @click="open(day.date)"
            >
              <DayMark :day="day" :text="Number(day.date.slice(8))" />
            </button>
            <DayMark v-else-if="isInMonth(day.date)" :day="day" :text="Number(day.date.slice(8))" />
          </td>
        </tr>
      </tbody>
    </table>
    <CalendarKey />
    <span v-if="open" class="pw-calendar-note">{{ dailyText('mending') }}</span>
  </div>
</template>
