<script setup lang="ts">
import { lastCells } from '@puzzle-widgets/core/internal/sudoku'
import { computed, ref, watchEffect } from 'vue'
import { useStyles } from '../../../../browser/styles.js'
import { useSudokuPanelsText } from '../../messages/panels.js'
import type { ExtrasContext } from './context.js'
import css from './extras.css?inline'
import FinishOffer from './FinishOffer.vue'
import { pensOnOffer } from './pens.js'

const props = defineProps<{ context: ExtrasContext }>()

const t = useSudokuPanelsText()
const { game, input } = props.context
const size = computed(() => input.puzzle.value.size)

// A puzzle that is this easy from the start is still the player's to begin.
const remaining = computed(() => {
  const { state } = game.position()
  const hasBegun = input.cells.value.some(({ value, given }) => value && !given)
  return state && hasBegun && !input.isOff() && !game.isExplaining?.() ? lastCells(state) : undefined
})

// It is filled in after it appears, or a screen reader would pass over its first words.
const news = ref('')
watchEffect(
  () => {
    const count = input.selection.value.cells.size
    news.value = count > 1 ? t('selected', { count }) : remaining.value ? t('canFinish') : ''
  },
  { flush: 'post' },
)

// A pen goes with its setting.
watchEffect(() => {
  const pen = input.pen.value
  if ((pen === 'center' || pen === 'color') && !pensOnOffer(props.context).includes(pen)) input.togglePen(pen)
})

useStyles(css)
</script>

<template>
  <div class="pw-overlay" dir="ltr" :style="{ '--pw-n': size }">
    <template v-if="game.settings().labels">
      <div
        v-for="axis in ['row', 'column']"
        :key="axis"
        class="pw-labels"
        :data-labels="axis"
        aria-hidden="true"
        translate="no"
      >
        <span v-for="number in size" :key="number">{{ number }}</span>
      </div>
    </template>
    <FinishOffer v-if="remaining" :context="context" :entries="remaining" />
    <span class="pw-spoken" aria-live="polite">{{ news }}</span>
  </div>
</template>
