<script setup lang="ts">
import type { Candidate } from '@puzzle-widgets/core'
import { range } from '@puzzle-widgets/core/internal'
import { computed, onBeforeUnmount } from 'vue'
import LinkButton from '../../../../controls/LinkButton.vue'
import { useSudokuPanelsText } from '../../messages/panels.js'
import type { ExtrasContext } from './context.js'

const props = defineProps<{ context: ExtrasContext; entries: Candidate[] }>()

const t = useSudokuPanelsText()
const { game, input, focus } = props.context
/** A card has a message line for it. In a host's own card it lies on the board, over a finished row. */
const line = focus.root.value?.querySelector('.pw-links-row')
const row = computed(() => {
  const { size } = input.puzzle.value
  const isFinished = (index: number) => props.entries.every(({ cell }) => Math.floor(cell / size) !== index)
  return range(size).filter(isFinished).at(-1) ?? size - 1
})

// They are ordinary entries, so a log or a race server needs nothing new to check them.
const finish = () => props.entries.forEach((entry) => game.play({ type: 'enter', ...entry }))

onBeforeUnmount(() => focus.keepFocus())
</script>

<template>
  <Teleport :to="line" :disabled="!line">
    <LinkButton
      action="finish"
      :label="t('finish')"
      :title="t('canFinish')"
      :style="{ '--_row': row }"
      @click="finish"
    />
  </Teleport>
</template>
