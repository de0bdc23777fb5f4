<script setup lang="ts">
import { range } from '@puzzle-widgets/core/internal'
import { boxShape, digitSymbol } from '@puzzle-widgets/core/internal/sudoku'
import { Eraser } from 'lucide'
import { computed } from 'vue'
import { useStyles } from '../../../browser/styles.js'
import IconButton from '../../../controls/IconButton.vue'
import type { SudokuCellView } from '../board/view.js'
import { useSudokuText } from '../messages/board.js'
import { keyGestures } from './key-gestures.js'
import css from './keypad.css?inline'
import NotesButton from './NotesButton.vue'
import type { CellInput } from './useCellInput.js'

const props = defineProps<{ input: CellInput; withNotes?: boolean }>()
/** Digit 0 is the eraser. */
const emit = defineEmits<{ press: [digit: number, asNote?: boolean] }>()

const t = useSudokuText()

const size = computed(() => props.input.puzzle.value.size)
const off = computed(() => props.input.isOff())
const keys = computed(() => {
  const { cells, selection, pen, picked } = props.input
  const target = cells.value[selection.value.cursor ?? -1] as SudokuCellView | undefined
  const written = { digit: [target?.value], corner: target?.notes, center: target?.centerNotes, color: [] }
  const pressed: unknown[] | undefined = picked.value === undefined ? written[pen.value] : [picked.value]
  return range(size.value, 1).map((digit) => ({
    digit,
    left: Math.max(0, size.value - cells.value.filter(({ value }) => value === digit).length),
    isIn: pressed?.includes(digit),
  }))
})

const listenersOf = keyGestures((digit, asNote) => off.value || emit('press', digit, asNote))

useStyles(css)
</script>

<template>
  <!-- Pressing a key leaves the focus on the cell, so that mouse and keyboard mix freely. -->
  <div
    role="group"
    class="pw-keypad"
    dir="ltr"
    :aria-label="t('keypad')"
    :data-noting="input.pen.value !== 'digit' || undefined"
    :style="{
      '--pw-key-cols': boxShape(size).width,
      '--pw-key-rows': boxShape(size).height,
      '--pw-key-row': size > 9 ? size / 2 : size,
      '--pw-key-half': Math.ceil(size / 2),
    }"
    @mousedown.prevent
  >
    <component
      :is="input.extras?.value?.ColorKeys"
      v-if="input.pen.value === 'color'"
      @press="emit('press', $event)"
    />
    <div v-else class="pw-keys" translate="no">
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
        v-on="listenersOf(digit)"
      >
        {{ digitSymbol(digit) }}
      </button>
    </div>
    <div class="pw-key-tools">
      <IconButton
        action="erase"
        :icon="Eraser"
        :label="t('erase')"
        :off="off"
        :aria-pressed="input.picked.value === 0 || undefined"
        @press="emit('press', 0)"
      />
      <NotesButton v-if="withNotes" :input="input" />
    </div>
  </div>
</template>
