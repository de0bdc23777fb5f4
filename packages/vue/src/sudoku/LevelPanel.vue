<script setup lang="ts">
import {
  availableDifficulties,
  type Difficulty,
  type SudokuSize,
  type SudokuVariant,
} from '@puzzle-widgets/core'
import { SIZES, VARIANTS } from '@puzzle-widgets/core/internal'
import { computed, ref } from 'vue'
import BoardPanel from '../frame/BoardPanel.vue'
import ChoiceGroup from '../frame/ChoiceGroup.vue'
import MenuSwitch from '../frame/MenuSwitch.vue'
import { useFrameText } from '../frame/text.js'
import { useFrame } from '../frame/useFrame.js'
import { useSudokuPanelText } from './panel-text.js'
import { useSudokuText } from './text.js'
import type { SudokuGame } from './useSudokuGame.js'

const props = defineProps<{ sudoku: SudokuGame }>()

const t = useSudokuText()
const panelText = useSudokuPanelText()
const frameText = useFrameText()
const { close, discardFor } = useFrame()
const { game, preferences, newGame } = props.sudoku

const size = ref<SudokuSize>(game.setup.value?.puzzle.size ?? 9)
const variant = ref<SudokuVariant>(game.setup.value?.puzzle.variant ?? 'classic')
const shape = computed(() => ({ size: size.value, variant: variant.value }))

function start(difficulty: Difficulty): void {
  const choice = { ...shape.value, difficulty }
  discardFor(() => newGame(choice))
}
</script>

<template>
  <BoardPanel :title="frameText('newGame')" @close="close">
    <ChoiceGroup
      segmented
      :label="frameText('size')"
      :options="SIZES"
      :chosen="size"
      :name="(side) => `${side}×${side}`"
      @choose="size = $event"
    />
    <ChoiceGroup
      segmented
      :label="t('variant')"
      :options="VARIANTS"
      :chosen="variant"
      :name="t"
      @choose="variant = $event"
    />
    <ChoiceGroup
      :label="t('level')"
      :options="availableDifficulties({ ...shape, symmetry: preferences.symmetric })"
      :chosen="game.setup.value?.difficulty"
      :name="t"
      @choose="start"
    />
    <MenuSwitch v-model="preferences.symmetric" :label="panelText('symmetric')" />
  </BoardPanel>
</template>
