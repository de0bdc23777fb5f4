<script setup lang="ts" generic="T">
import { Play } from 'lucide'
import { useStyles } from '../../browser/styles.js'
import { AppIcon } from '../../controls/AppIcon.js'
import { useFramePanelsText } from '../../messages/panels.js'
import css from './start-choices.css?inline'

// The buttons that start a game, each with the time that it takes.
const props = defineProps<{
  label: string
  prompt: string
  options: readonly T[]
  current?: T
  name: (option: T) => string
  minutes: (option: T) => number | undefined
}>()
defineEmits<{ start: [option: T] }>()

const t = useFramePanelsText()

function timeOf(option: T): string {
  const minutes = props.minutes(option)
  if (minutes === undefined) return ''
  return minutes < 1 ? t('underMinute') : t('minutes', { count: Math.round(minutes) })
}

useStyles(css)
</script>

<template>
  <div role="group" class="pw-choices pw-starts" :aria-label="label">
    <span class="pw-label">{{ prompt }}</span>
    <button
      v-for="option in options"
      :key="name(option)"
      type="button"
      class="pw-button"
      :aria-label="name(option)"
      :aria-description="t(timeOf(option) ? 'startsGame' : 'startsUntimed', { time: timeOf(option) })"
      :aria-pressed="option === current"
      @click="$emit('start', option)"
    >
      <span
        ><AppIcon :icon="Play" /><span>{{ name(option) }}</span></span
      >
      <small v-if="timeOf(option)">{{ timeOf(option) }}</small>
    </button>
  </div>
</template>
