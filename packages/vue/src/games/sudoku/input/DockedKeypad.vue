<script setup lang="ts">
import { digitSymbol } from '@puzzle-widgets/core/internal/sudoku'
import { onUnmounted, watch } from 'vue'
import { useStyles } from '../../../browser/styles.js'
import type { Say } from '../../../game/board-context.js'
import { useSudokuPanelsText } from '../messages/panels.js'
import css from './docked.css?inline'
import NumberKeypad from './NumberKeypad.vue'
import type { CellInput } from './useCellInput.js'

const props = defineProps<{ input: CellInput; say: Say; digitFirst?: boolean; withNotes?: boolean }>()

const t = useSudokuPanelsText()
const { picked, pen, selection, puzzle } = props.input
const putDown = () => void (picked.value = undefined)

/** Under digit first a key is picked up, unless it is plainly meant for the selection. */
function press(digit: number, asNote?: boolean): void {
  if (!props.digitFirst || asNote || selection.value.cells.size > 1) return props.input.press(digit, asNote)
  if (picked.value === digit) return putDown()
  picked.value = digit
  const key = digit === 0 ? 'eraserPicked' : pen.value === 'color' ? 'colorPicked' : 'digitPicked'
  props.say(() => t(key, { digit: digitSymbol(digit) }))
}

watch([() => props.digitFirst, () => pen.value === 'color', () => puzzle.value.size], putDown)
onUnmounted(putDown)
useStyles(css)
</script>

<template>
  <NumberKeypad
    data-keypad="docked"
    :data-picking="picked !== undefined || undefined"
    :input="input"
    :with-notes="withNotes"
    @press="press"
  />
</template>
