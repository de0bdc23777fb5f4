<script setup lang="ts">
import { useDailyText } from '../../messages/panels.js'

const MARKS = { won: 'keyWon', late: 'keyLate', open: 'keyOpen' } as const

const t = useDailyText()
</script>

<template>
  <!-- A screen reader gets the same from each day's own name. -->
  <div class="pw-calendar-key" aria-hidden="true">
    <span v-for="(name, state) in MARKS" :key="state">
      <span class="pw-day" :data-day="state" />
      <span>{{ t(name) }}</span>
    </span>
  </div>
</template>
