<script setup lang="ts">
import { CalendarDays } from 'lucide'
import { shallowRef, watch, type Component } from 'vue'
import IconButton from '../controls/IconButton.vue'
import DayMark from '../features/daily/DayMark.vue'
import type { Day } from '../features/daily/useStreak.js'
import { formatDate } from '../i18n/date.js'
import { useFrameText } from '../messages/card.js'
import { useLauncherText } from '../messages/launcher.js'
import { useJob } from '../workers/useJob.js'
import { useTile } from './useTile.js'

// This week at a glance, and the way to any earlier day.
defineProps<{ chosen?: string }>()
const emit = defineEmits<{ pick: [date: string] }>()

const t = useLauncherText()
const frameText = useFrameText()
const { streak, streakSource, hasArchive, language, root, failure, report } = useTile()
const job = useJob()
const Archive = shallowRef<Component>()

const format = (date: string, options: Intl.DateTimeFormatOptions) =>
  formatDate(date, language.locale.value, options)

function nameOf({ date, state }: Day): string {
  const words = { date: format(date, { weekday: 'long', month: 'long', day: 'numeric' }) }
  if (state === 'open') return words.date
  return t(state === 'rest' ? 'restDay' : 'dayWon', words)
}

function openArchive(): void {
  failure.value = undefined
  void job.run(
    () => language.loadModule(() => import('./ArchiveDialog.vue')),
    (module) => (Archive.value = module.default),
    (error) => report((failure.value = error)),
  )
}

watch(hasArchive, () => (Archive.value = undefined))
</script>

<template>
  <div role="group" class="pw-week" :aria-label="t('week')">
    <template v-for="day in streak.days" :key="day.date">
      <button
        v-if="hasArchive && !day.isAhead"
        type="button"
        class="pw-icon-button pw-day-button"
        data-action="day"
        :data-date="day.date"
        :title="nameOf(day)"
        :aria-label="nameOf(day)"
        :aria-pressed="day.date === chosen || undefined"
        @click="emit('pick', day.date)"
      >
        <DayMark :day="day" :text="format(day.date, { weekday: 'narrow' })" />
      </button>
      <span v-else role="img" :aria-label="nameOf(day)">
        <DayMark :day="day" :text="format(day.date, { weekday: 'narrow' })" />
      </span>
    </template>
    <IconButton
      v-if="hasArchive && streak.days.length > 0"
      action="archive"
      aria-haspopup="dialog"
      :icon="CalendarDays"
      :label="frameText('archive')"
      @press="openArchive"
    />
    <Archive
      v-if="Archive"
      :source="streakSource"
      :anchor="root"
      @close="Archive = undefined"
      @pick="emit('pick', $event)"
    />
  </div>
</template>
