<script setup lang="ts">
import { availableDifficulties, type SudokuVariant } from '@puzzle-widgets/core'
import { VARIANTS, type RaceSettings } from '@puzzle-widgets/core/internal'
import ChoiceGroup from '../../../controls/ChoiceGroup.vue'
import { useSudokuText } from '../messages/board.js'

const settings = defineModel<Extract<RaceSettings, { game: 'sudoku' }>>({ required: true })
const t = useSudokuText()

/** A level that the new rules lack gives way to their hardest. */
function chooseRules(variant: SudokuVariant): void {
  const { size, difficulty } = settings.value
  const levels = availableDifficulties({ size, variant })
  const level = levels.includes(difficulty) ? difficulty : levels[levels.length - 1]
  settings.value = { ...settings.value, variant, difficulty: level }
}
</script>

<template>
  <ChoiceGroup
    segmented
    :label="t('variant')"
    :options="VARIANTS"
    :chosen="settings.variant ?? 'classic'"
    :name="t"
    @choose="chooseRules"
  />
  <ChoiceGroup
    :label="t('level')"
    :options="availableDifficulties({ size: settings.size, variant: settings.variant })"
    :chosen="settings.difficulty"
    :name="t"
    @choose="settings = { ...settings, difficulty: $event }"
  />
</template>
