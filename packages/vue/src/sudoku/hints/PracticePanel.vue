<script setup lang="ts">
import { availableTechniques } from '@puzzle-widgets/core'
import { computed } from 'vue'
import BoardPanel from '../../frame/BoardPanel.vue'
import ChoiceGroup from '../../frame/ChoiceGroup.vue'
import { useFrame } from '../../frame/useFrame.js'
import { useSudokuPanelText } from '../panel-text.js'
import type { SudokuGame } from '../useSudokuGame.js'
import { useHintText, useTechniqueName } from './text.js'

const props = defineProps<{ sudoku: SudokuGame }>()

const t = useHintText()
const panelText = useSudokuPanelText()
const techniqueName = useTechniqueName()
const { close, discardFor } = useFrame()
const techniques = computed(() => availableTechniques(props.sudoku.game.setup.value?.puzzle))
</script>

<template>
  <BoardPanel :title="panelText('practise')" @close="close">
    <ChoiceGroup
      wide
      :label="t(techniques.length > 0 ? 'practiseNote' : 'nothingToPractise')"
      :options="techniques"
      :chosen="sudoku.game.setup.value?.technique"
      :name="(technique) => techniqueName(technique)"
      @choose="(technique) => discardFor(() => sudoku.newGame({ technique }))"
    />
  </BoardPanel>
</template>
