<script setup lang="ts">
import { addDays, range } from '@puzzle-widgets/core/internal'
import { ChevronLeft, ChevronRight } from 'lucide'
import { computed, ref } from 'vue'
import IconButton from '../../controls/IconButton.vue'
import { useLanguage } from '../../i18n/language.js'
import { useRecordsText } from '../../messages/panels.js'

const props = defineProps<{ won: ReadonlySet<string>; today: string }>()

const t = useRecordsText()
const { locale } = useLanguage()
const monthsBack = ref(0)

// Dates are plain calendar days, which `Date` reads as midnight UTC.
const format = (date: string, options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(locale.value, { ...options, timeZone: 'UTC', numberingSystem: 'latn' }).format(
    new Date(date),
  )

const first = computed(() => {
  const [year, month] = props.today.split('-').map(Number)
  return new Date(Date.UTC(year, month - 1 - monthsBack.value)).toISOString().slice(0, 10)
})
const isInMonth = (date: string) => date.slice(0, 7) === first.value.slice(0, 7)
const weeks = computed(() => {
  const daysSinceMonday = (new Date(first.value).getUTCDay() + 6) % 7
  return range(6)
    .map((week) => range(7, 7 * week - daysSinceMonday).map((offset) => addDays(first.value, offset)))
    .filter((days) => days.some(isInMonth))
})
const month = computed(() => format(first.value, { year: 'numeric', month: 'long' }))
</script>

<template>
  <div class="pw-calendar">
    <div>
      <IconButton action="previous" :icon="ChevronLeft" :label="t('previousMonth')" @press="monthsBack++" />
      <span aria-live="polite">{{ month }}</span>
      <IconButton
        action="next"
        :icon="ChevronRight"
        :label="t('nextMonth')"
        :off="monthsBack === 0"
        @press="monthsBack--"
      />
    </div>
    <table :aria-label="month">
      <thead>
        <tr>
          <th v-for="date in weeks[0]" :key="date" scope="col" :abbr="format(date, { weekday: 'long' })">
            {{ format(date, { weekday: 'narrow' }) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="days in weeks" :key="days[0]">
          <td
            v-for="date in days"
            :key="date"
            :aria-label="
              isInMonth(date) && won.has(date)
                ? t('dayWon', { date: format(date, { dateStyle: 'long' }) })
                : undefined
            "
          >
            <time
              v-if="isInMonth(date)"
              :datetime="date"
              :data-won="won.has(date) || undefined"
              :aria-current="date === today ? 'date' : undefined"
            >
              {{ Number(date.slice(8)) }}
            </time>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
