<script setup lang="ts">
import type { SudokuSize } from '@puzzle-widgets/core'
import { boxShape, digitSymbol, range } from '@puzzle-widgets/core/internal'
import { Eraser, Pencil } from 'lucide'
import { computed } from 'vue'
import IconButton from '../../frame/IconButton.vue'
import { useSudokuText } from '../text.js'
import type { CellInput } from './useCellInput.js'
import type { SudokuCellView } from './view.js'

const props = defineProps<{
  size: SudokuSize
  cells: SudokuCellView[]
  input: CellInput
  withNotes?: boolean
  off?: boolean
}>()

const t = useSudokuText()

const keys = computed(() => {
  const { selected, notesMode } = props.input
  const target = props.cells[selected.value ?? -1]
  return range(props.size, 1).map((digit) => ({
    digit,
    left: Math.max(0, props.size - props.cells.filter(({ value }) => value === digit).length),
    isIn: notesMode.value ? target?.notes.includes(digit) : target?.value === digit,
  }))
})
</script>

<template>
  <!-- Pressing a key leaves the focus on the cell, so that mouse and keyboard mix freely. -->
  <div
    role="group"
    class="pw-keypad"
    dir="ltr"
    :aria-label="t('keypad')"
    :data-noting="input.notesMode.value || undefined"
    :style="{ '--pw-key-cols': boxShape(size).width, '--pw-key-row': size > 9 ? size / 2 : size }"
    @mousedown.prevent
  >
    <div class="pw-keys">
      <button
        v-for="{ digit, left, isIn } in keys"
        :key="digit"
        type="button"
        class="pw-key"
        :data-digit="digit"
        :data-left="left"
        :aria-label="t('key', { digit: digitSymbol(digit), count: left })"
        :aria-pressed="!!isIn"
        :aria-disabled="off || undefined"
        @click="off || input.press(digit)"
      >
        {{ digitSymbol(digit) }}
      </button>
    </div>
    <div class="pw-key-tools">
      <IconButton action="erase" :icon="Eraser" :label="t('erase')" :off="off" @press="input.press(0)" />
      <IconButton
        v-if="withNotes"
        action="notes"
        :icon="Pencil"
        :label="t('notes')"
        :off="off"
        :aria-pressed="input.notesMode.value"
        @press="input.toggleNotes"
      />
    </div>
  </div>
</template>
