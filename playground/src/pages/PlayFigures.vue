<script setup lang="ts">
import { usePuzzleRecords } from '@puzzle-widgets/vue/pinia'
import { ElCard } from 'element-plus'
import { computed } from 'vue'
import { useText } from '../text/index.js'

const t = useText()
const records = usePuzzleRecords()

function clock(elapsed: number): string {
  if (!Number.isFinite(elapsed)) return '–'
  const seconds = Math.floor(elapsed / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

const bestTime = (name: string) =>
  Math.min(
    ...records.statistics.flatMap(({ game, difficulty, best }) =>
      game === name && difficulty !== 'custom' && best ? [best.elapsed] : [],
    ),
  )

const figures = computed(
  () =>
    [
      ['won', records.statistics.reduce((sum, { won }) => sum + won, 0)],
      ['bestSudoku', clock(bestTime('sudoku'))],
      ['bestSliding', clock(bestTime('sliding'))],
      ['dailyStreak', Math.max(records.dailyStreaks.sudoku.current, records.dailyStreaks.sliding.current)],
    ] as const,
)
</script>

<template>
  <div class="figures">
    <ElCard v-for="[name, value] in figures" :key="name" shadow="never">
      <div class="name">{{ t(name) }}</div>
      <div class="value" :data-figure="name">{{ records.loading ? '…' : value }}</div>
    </ElCard>
  </div>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(132px, 1fr));
  gap: 16px;
}

.el-card {
  --el-card-padding: 12px 16px;
}

.name {
  color: var(--el-text-color-regular);
  font-size: 13px;
}

.value {
  margin-top: 2px;
  font-size: 22px;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
}
</style>
