<script setup lang="ts">
import { computed } from 'vue'
import { useDailyText } from '../../messages/panels.js'
import type { Day } from './useStreak.js'

// Says what the marks of some days mean, each with one of those days as its sample.
const props = defineProps<{ days: readonly Day[] }>()

const NAMES = { won: 'keyWon', late: 'keyLate', open: 'keyOpen', rest: 'keyRest' } as const

const t = useDailyText()
const samples = computed(() =>
  Object.entries(NAMES).flatMap(([state, name]) => {
    const day = props.days.find((one) => one.state === state && !one.isAhead)
    return day ? [{ state, name, number: Number(day.date.slice(8)) }] : []
  }),
)
</script>

<template>
  <!-- A screen reader gets the same from each day's own name. -->
  <div class="pw-calendar-key" aria-hidden="true">
    <span v-for="{ state, name, number } in samples" :key="state">
      <span class="pw-day" :data-day="state">{{ number }}</span>
      <span>{{ t(name) }}</span>
    </span>
  </div>
</template>
