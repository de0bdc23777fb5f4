<script setup lang="ts">
import type { GameResult } from '@puzzle-widgets/core'
import { computed } from 'vue'
import { formatRecord } from '../../i18n/record-time.js'
import { useRecordsText } from '../../messages/panels.js'

const props = defineProps<{ wins: GameResult[]; isSpeedGame?: boolean }>()

const t = useRecordsText()
const timeText = (time: number) => formatRecord(time, props.isSpeedGame)
const times = computed(() => props.wins.map(({ elapsed }) => elapsed))
const fastest = computed(() => Math.min(...times.value))
const slowest = computed(() => Math.max(...times.value))

// In percent, so that the chart stretches while its dots stay round.
const points = computed(() =>
  times.value.map((time, index) => ({
    x: `${(100 * index) / (times.value.length - 1)}%`,
    y: `${(100 * (slowest.value - time)) / (slowest.value - fastest.value || 1)}%`,
  })),
)
const summary = computed(() =>
  t('chart', {
    count: times.value.length,
    first: timeText(times.value[0]),
    last: timeText(times.value[times.value.length - 1]),
    best: timeText(fastest.value),
  }),
)
</script>

<template>
  <div role="img" class="pw-chart" dir="ltr" :aria-label="summary">
    <div>
      <span>{{ timeText(slowest) }}</span>
      <span>{{ timeText(fastest) }}</span>
    </div>
    <svg>
      <template v-for="({ x, y }, index) in points" :key="index">
        <line v-if="index > 0" :x1="points[index - 1].x" :y1="points[index - 1].y" :x2="x" :y2="y" />
      </template>
      <circle
        v-for="({ x, y }, index) in points"
        :key="index"
        :cx="x"
        :cy="y"
        r="2.5"
        :data-assisted="wins[index].assisted || undefined"
      >
        <title>{{ timeText(times[index]) }}</title>
      </circle>
    </svg>
  </div>
</template>
