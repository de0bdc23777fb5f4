<script setup lang="ts">
import { range } from '@puzzle-widgets/core/internal'
import { computed } from 'vue'
import HelpPanel from '../../../../features/help/HelpPanel.vue'
import type { KeyRow } from '../../../../features/help/key-row.js'
import { useSlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingPanelsText } from '../../messages/panels.js'
import SlidingTour from './SlidingTour.vue'
import TilePicture from './TilePicture.vue'

defineProps<{ guided?: boolean }>()

/** Each stage of the method, on a 3×3. */
const METHOD = [
  { text: 'methodRow', tiles: [1, 6, 8, 5, 0, 2, 4, 3, 7], shown: [1] },
  { text: 'methodPair', tiles: [1, 0, 2, 7, 4, 3, 5, 8, 6], shown: [1, 2, 3] },
  { text: 'methodColumns', tiles: [1, 2, 3, 7, 4, 6, 0, 5, 8], shown: [1, 2, 3, 4, 7] },
  { text: 'methodLast', tiles: [1, 2, 3, 4, 0, 6, 7, 5, 8], shown: [1, 2, 3, 4, 5, 6, 7, 8] },
] as const
/** The numbers of a larger board would be too small to read. */
const LARGEST_PICTURED = 5

const t = useSlidingPanelsText()
const { game, options } = useSlidingCard()

const shape = computed(() => game.board.value ?? { rows: 4, cols: 4 })
const goal = computed(() => {
  const [rows, cols] = [shape.value.rows, shape.value.cols].map((side) => Math.min(side, LARGEST_PICTURED))
  return { rows, cols, tiles: [...range(rows * cols - 1, 1), 0] }
})

const keys = computed((): KeyRow[] => {
  const arrows = ['←', '↑', '↓', '→']
  const letters = ['W', 'A', 'S', 'D']
  const arrowsSlide = options.value.arrowKeys !== 'focus'
  return [
    [arrowsSlide ? [...arrows, ...letters] : letters, t('slideKeys')],
    [arrowsSlide ? ['Shift+→'] : arrows, t('chooseKeys')],
    [['Enter'], t('pushKey')],
    [['N'], t('shuffleKey')],
  ]
})
</script>

<template>
  <HelpPanel
    :guided="guided"
    :tour-label="t('tourStart')"
    :gestures="[t('tapGesture'), t('swipeGesture')]"
    :keys="keys"
  >
    <div class="pw-illustrated">
      <TilePicture :board="goal" />
      <p>{{ game.picture.url ? t('goalWithPicture') : t('goal', { last: shape.rows * shape.cols - 1 }) }}</p>
    </div>
    <section>
      <strong>{{ t('method') }}</strong>
      <ol>
        <li v-for="{ text, tiles, shown } in METHOD" :key="text" class="pw-illustrated">
          <TilePicture :board="{ rows: 3, cols: 3, tiles }" :shown="shown" />
          <p>{{ t(text) }}</p>
        </li>
      </ol>
    </section>
    <template #tour><SlidingTour /></template>
  </HelpPanel>
</template>
