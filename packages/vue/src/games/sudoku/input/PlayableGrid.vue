<script setup lang="ts">
import { useStyles } from '../../../browser/styles.js'
import SudokuGrid from '../board/SudokuGrid.vue'
import CellPopover from './CellPopover.vue'
import css from './input.css?inline'
import NumberKeypad from './NumberKeypad.vue'
import type { CellInput } from './useCellInput.js'

// The board with its floating keypad. Its slots, and any other props, are the board's.
defineOptions({ inheritAttrs: false })
defineProps<{ input: CellInput }>()
defineSlots<InstanceType<typeof SudokuGrid>['$slots']>()

useStyles(css)
</script>

<template>
  <SudokuGrid
    v-bind="$attrs"
    :puzzle="input.puzzle.value"
    :cells="input.cells.value"
    :cursor="input.cursor"
    :selection="input.selection.value"
    :marks="input.extras?.value"
    aria-multiselectable="true"
    v-on="input.boardListeners"
    @error="input.onBoardError?.($event)"
  >
    <template v-if="$slots.cell" #cell="view"><slot name="cell" v-bind="view" /></template>
    <template v-if="$slots.under" #under><slot name="under" /></template>
    <template v-if="$slots.over" #over><slot name="over" /></template>
  </SudokuGrid>
  <component :is="input.extras.value.Overlay" v-if="input.extras?.value" />
  <CellPopover v-if="input.keypadCells.value" :cells="input.keypadCells.value" @close="input.closeKeypad">
    <NumberKeypad data-keypad="floating" :input="input" with-notes @press="input.press" />
  </CellPopover>
</template>
