<script setup lang="ts">
import type { Day } from './useStreak.js'

defineProps<{ day: Day; text: string | number }>()
</script>

<template>
  <time
    class="pw-day"
    :datetime="day.date"
    :data-day="day.state"
    :data-ahead="day.isAhead || undefined"
    :aria-current="day.isToday ? 'date' : undefined"
    >{{ text }}</time
  >
</template>
