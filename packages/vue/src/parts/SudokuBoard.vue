<script setup lang="ts">
import { PuzzleError, type SudokuInput } from '@puzzle-widgets/core'
import { invalidOption } from '@puzzle-widgets/core/internal'
import { fromPlainInput } from '@puzzle-widgets/core/internal/sudoku'
import { computed } from 'vue'
import { ErrorWords } from '../card/ErrorWords.js'
import SudokuGrid from '../games/sudoku/board/SudokuGrid.vue'
import type { SudokuCellView } from '../games/sudoku/board/view.js'
import type { AppearanceProps } from '../theme/appearance.js'
import ThemeScope from '../theme/ThemeScope.vue'
import { sudokuRoot } from './sudoku-root.js'
import { useCheckedProps, usePart } from './usePart.js'
import { useTextReader } from './useTextReader.js'

const props = defineProps<
  AppearanceProps & {
    /** A puzzle to show read-only, as an object, rows of numbers or text. Without it, the root's game is played. */
    puzzle?: SudokuInput
  }
>()
const emit = defineEmits<{
  /** `puzzle` cannot be read, or the code that draws its cages or regions cannot be downloaded. */
  error: [event: PuzzleError]
}>()
defineSlots<{
  /** Replaces a cell's digit and notes. */
  cell?(props: SudokuCellView): unknown
  /** SVG that is drawn under the digits, in units of one cell. */
  under?(): unknown
  /** SVG that is drawn over the digits, in units of one cell. */
  over?(): unknown
}>()

const root = sudokuRoot.find()
const { options } = usePart(props, root?.appearance)
const playing = computed(() => (props.puzzle == null ? root : undefined))
const { readText, loadError } = useTextReader(() => props.puzzle)
const { given: board, error } = useCheckedProps(
  () => {
    if (loadError.value) throw loadError.value
    if (props.puzzle != null) return fromPlainInput(props.puzzle) ?? readText.value?.(props.puzzle)
    if (!root) throw invalidOption('puzzle', props.puzzle, 'a Sudoku, or a SudokuRoot around the board')
    return undefined
  },
  (found) => emit('error', found),
)
</script>

<template>
  <ThemeScope class="pw-part" :theme="options.theme" :data-state="playing?.status()">
    <div class="pw-well">
      <div v-if="error" role="alert" data-tone="error"><ErrorWords :error="error" /></div>
      <component
        :is="playing?.Board ?? SudokuGrid"
        v-else-if="playing || board"
        v-bind="playing ? { input: playing.input } : { puzzle: board }"
        @error="emit('error', $event)"
      >
        <template v-if="$slots.cell" #cell="view"><slot name="cell" v-bind="view" /></template>
        <template v-if="$slots.under" #under><slot name="under" /></template>
        <template v-if="$slots.over" #over><slot name="over" /></template>
      </component>
    </div>
  </ThemeScope>
</template>
