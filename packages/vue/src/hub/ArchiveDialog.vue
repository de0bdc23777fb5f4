<script setup lang="ts">
import DailyCalendar from '../features/daily/DailyCalendar.vue'
import type { StreakSource } from '../features/daily/useStreak.js'
import { useFrameText } from '../messages/card.js'
import GuestDialog from './GuestDialog.vue'

defineProps<{ source: StreakSource; anchor?: HTMLElement }>()
const emit = defineEmits<{ close: []; pick: [date: string] }>()

const t = useFrameText()
</script>

<template>
  <GuestDialog is-open :anchor="anchor" :label="t('archive')" @close="emit('close')">
    <div class="pw-card pw-archive">
      <span class="pw-tile-title">{{ t('archive') }}</span>
      <DailyCalendar v-bind="source" :open="(date) => (emit('close'), emit('pick', date))" />
    </div>
  </GuestDialog>
</template>
