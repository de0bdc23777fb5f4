<script setup lang="ts">
import { Grid, Stopwatch, Trophy } from '@element-plus/icons-vue'
import { usePuzzleRecords } from '@puzzle-widgets/vue/pinia'
import { ElIcon } from 'element-plus'
import { computed } from 'vue'
import { useText, type TextKey } from '../text/index.js'
import type { FIGURES } from './layouts.js'

const props = defineProps<{ name: (typeof FIGURES)[number] }>()

const t = useText()
const records = usePuzzleRecords()

function clock(elapsed: number): string {
  const seconds = Math.floor(elapsed / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** Times compare only within a size and level, so this is the best of the one last played with an unaided win. */
function bestTime(name: string): { value: string; category?: string } {
  const { best } =
    records.statistics.find(
      ({ game, difficulty, best }) => game === name && difficulty !== 'custom' && best && !best.assisted,
    ) ?? {}
  if (!best) return { value: '–' }
  const { rows, cols, variant = 'classic', difficulty } = best
  const kinds = [variant !== 'classic' && variant, difficulty].flatMap((kind) =>
    kind ? (t(kind as TextKey) ?? kind) : [],
  )
  return { value: clock(best.elapsed), category: [`${rows}×${cols}`, ...kinds].join(' · ') }
}

const READERS: Record<typeof props.name, () => { value: string | number; category?: string }> = {
  won: () => ({ value: records.statistics.reduce((sum, { won }) => sum + won, 0) }),
  bestSudoku: () => bestTime('sudoku'),
  bestSliding: () => bestTime('sliding'),
}
const ICONS = { won: Trophy, bestSudoku: Grid, bestSliding: Stopwatch }

const figure = computed(() => READERS[props.name]())
</script>

<template>
  <div class="figure">
    <div class="words">
      <div class="name">{{ t(name) }}</div>
      <div class="value" :data-figure="name">
        {{ records.loading ? '…' : figure.value }}
        <span v-if="figure.category" class="name">{{ figure.category }}</span>
      </div>
    </div>
    <ElIcon aria-hidden="true"><component :is="ICONS[name]" /></ElIcon>
  </div>
</template>

<style scoped>
.figure {
  container-type: size;
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-inline: clamp(12px, 30% - 54px, 20px);
  border: var(--pw-border);
  border-radius: var(--pw-radius);
  background: var(--pw-surface);
}

.words {
  min-width: 0;
}

.words > div {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.name {
  color: var(--el-text-color-regular);
  font-size: clamp(13px, 11cqh, 16px);
  font-weight: 400;
}

.value {
  margin-top: 2px;
  font-size: clamp(22px, min(26cqh, 14cqw), 40px);
  font-weight: 500;
  font-variant-numeric: tabular-nums;
}

.el-icon {
  flex: none;
  width: 2em;
  height: 2em;
  border-radius: var(--pw-radius);
  background: var(--el-color-primary-light-9);
  color: var(--accent-text);
  font-size: clamp(20px, 20cqh, 28px);
}

@container (width < 190px) {
  .el-icon {
    display: none;
  }
}
</style>
