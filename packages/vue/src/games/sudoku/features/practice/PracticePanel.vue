<script setup lang="ts">
import { availableTechniques } from '@puzzle-widgets/core'
import { DIFFICULTIES } from '@puzzle-widgets/core/internal'
import { levelOfTechnique } from '@puzzle-widgets/core/internal/sudoku'
import { computed } from 'vue'
import BoardPanel from '../../../../card/panels/BoardPanel.vue'
import { offeredChoices } from '../../../../game/settings.js'
import { useSudokuCard } from '../../card/useSudokuCard.js'
import { useSudokuText } from '../../messages/board.js'
import { useHintsText, usePracticeText, useTechniquesText } from '../../messages/features.js'
import { usePractice } from './usePractice.js'

const t = useHintsText()
const sudokuText = useSudokuText()
const nameOf = useTechniquesText()
const about = usePracticeText()
const { game, close, options, stateOf } = useSudokuCard()
const { technique: chosen, shape, practise } = stateOf(usePractice)

const groups = computed(() => {
  const offered = availableTechniques(shape.value)
  const { difficulty } = offeredChoices(game.definition, options.value.choices)
  return DIFFICULTIES.filter((level) => difficulty?.includes(level))
    .map((level) => ({
      level,
      techniques: offered.filter((technique) => levelOfTechnique(technique) === level),
    }))
    .filter(({ techniques }) => techniques.length > 0)
})
</script>

<template>
  <BoardPanel :title="sudokuText('practise')" @close="close">
    <p class="pw-label">{{ t(groups.length > 0 ? 'practiseNote' : 'nothingToPractise') }}</p>
    <div
      v-for="{ level, techniques } in groups"
      :key="level"
      role="group"
      class="pw-techniques"
      :aria-label="sudokuText(level)"
    >
      <span class="pw-title" aria-hidden="true">{{ sudokuText(level) }}</span>
      <div v-for="technique in techniques" :key="technique">
        <button
          type="button"
          class="pw-button"
          :aria-pressed="technique === chosen"
          @click="practise(technique)"
        >
          {{ nameOf(technique) }}
        </button>
        <span class="pw-label">{{ about(technique) }}</span>
      </div>
    </div>
  </BoardPanel>
</template>
