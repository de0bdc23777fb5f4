<script setup lang="ts">
import type { PuzzleError, Sudoku, SudokuInput, SudokuSize, SudokuVariant } from '@puzzle-widgets/core'
import { oneOf, SIZES, VARIANTS } from '@puzzle-widgets/core/internal'
import { ArrowLeft, ChevronLeft, ChevronRight, Eye, Play, Trash2 } from 'lucide'
import { computed, nextTick, onMounted, ref, watch } from 'vue'
import IconButton from '../../frame/IconButton.vue'
import { isTyping } from '../../frame/keys.js'
import MessageLine from '../../frame/MessageLine.vue'
import { contentKey, numeric, type AppearanceProps } from '../../frame/options.js'
import { useFrameText } from '../../frame/text.js'
import { useWidget } from '../../frame/useWidget.js'
import WidgetCard from '../../frame/WidgetCard.vue'
import CellPopover from '../board/CellPopover.vue'
import NumberKeypad from '../board/NumberKeypad.vue'
import SudokuBoard from '../board/SudokuBoard.vue'
import { useCellInput } from '../board/useCellInput.js'
import { blankSudoku } from '../board/view.js'
import { readPuzzle } from '../setup.js'
import SudokuWidget from '../SudokuWidget.vue'
import { useSudokuText } from '../text.js'
import { useAnalysis } from './useAnalysis.js'
import { useSolverText, useVerdict } from './useVerdict.js'

const props = defineProps<
  AppearanceProps & {
    /** A puzzle to start from: an object, rows of numbers, or text. */
    puzzle?: SudokuInput
    /** The size of the empty board. Defaults to 9. */
    size?: SudokuSize
    /** The rules to start with. Defaults to `classic`. */
    variant?: SudokuVariant
  }
>()
const emit = defineEmits<{
  /** The user chose to play the puzzle. */
  play: [event: { puzzle: Sudoku }]
  /** A prop is wrong, or something failed. */
  error: [event: PuzzleError]
}>()

const { options, language, card, validateTheme } = useWidget(() => props)
const t = useSolverText(language)
const sudokuText = useSudokuText(language)
const frameText = useFrameText(language)
const solver = useAnalysis((error) => emit('error', error))
const { puzzle: grid, analysis, steps, stepIndex, setPuzzle } = solver
const { cells, drawing, message } = useVerdict(solver, language)
const playing = ref(false)
const game = ref<{ focus(): void }>()

const input = useCellInput(card, {
  size: () => grid.value.size,
  opensKeypad: () => true,
  write: (cell, digit) =>
    setPuzzle({ ...grid.value, cells: grid.value.cells.map((old, index) => (index === cell ? digit : old)) }),
})

const canPlay = computed(() => !!analysis.value?.solutions.length && grid.value.cells.includes(0))
const chosenSize = computed({
  get: () => grid.value.size,
  set: (next) => setPuzzle(blankSudoku({ ...grid.value, size: next })),
})
const chosenVariant = computed({
  get: () => grid.value.variant,
  set: (next) => setPuzzle({ ...grid.value, variant: next }),
})

/** The steps and the solution form a ring, so that either arrow leads from the solution into the steps. */
function step(by: number): void {
  const stops = steps.value.length + 1
  const next = ((stepIndex.value ?? steps.value.length) + by + stops) % stops
  stepIndex.value = next < steps.value.length ? next : undefined
}

async function setPlaying(value: boolean): Promise<void> {
  playing.value = value
  if (value) emit('play', { puzzle: grid.value })
  await nextTick()
  ;(value ? game.value : card)?.focus()
}

function openProps(): void {
  playing.value = false
  solver.open(() => {
    validateTheme()
    if (props.puzzle != null) return readPuzzle(props.puzzle, props.variant)
    const shape = {
      size: oneOf('size', numeric(props.size ?? 9), SIZES),
      variant: props.variant ?? 'classic',
    }
    return blankSudoku(shape)
  })
}

watch(() => contentKey([props.puzzle, props.size, props.variant]), openProps)
onMounted(openProps)
</script>

<template>
  <SudokuWidget
    v-if="playing"
    ref="game"
    :puzzle="grid"
    :locale="options.locale"
    :messages="options.messages"
    :theme="options.theme"
    @error="emit('error', $event)"
  >
    <template #toolbar>
      <IconButton action="back" :icon="ArrowLeft" :label="t('back')" @press="setPlaying(false)" />
    </template>
  </SudokuWidget>

  <WidgetCard
    v-else
    data-puzzle="sudoku-solver"
    :label="t('name')"
    :theme="options.theme"
    @keydown="isTyping($event) || input.onKey($event)"
  >
    <div class="pw-header">
      <span class="pw-title">{{ t('name') }}</span>
      <select v-model="chosenSize" :aria-label="frameText('size')">
        <option v-for="side in SIZES" :key="side" :value="side">{{ side }}×{{ side }}</option>
      </select>
      <select v-model="chosenVariant" :aria-label="sudokuText('variant')">
        <option v-for="name in VARIANTS" :key="name" :value="name">{{ sudokuText(name) }}</option>
      </select>
    </div>
    <textarea
      class="pw-puzzle-text"
      rows="2"
      spellcheck="false"
      :aria-label="t('text')"
      :placeholder="t('placeholder')"
      :value="solver.text.value"
      @input="solver.setText(($event.target as HTMLTextAreaElement).value)"
    />
    <div class="pw-stage pw-stage-wordy">
      <div class="pw-well">
        <SudokuBoard
          :puzzle="grid"
          :cells="cells"
          :selected="input.selected.value"
          :drawing="drawing"
          editing
          @select="input.select"
          @activate="input.activate"
        />
        <CellPopover
          v-if="input.keypadOpen.value"
          :anchor="input.elementOf(input.selected.value)"
          @close="input.closeKeypad"
        >
          <NumberKeypad data-keypad="floating" :size="grid.size" :cells="cells" :input="input" />
        </CellPopover>
      </div>
      <MessageLine
        cancellable
        :message="message"
        :notice="solver.notice.value"
        :working="solver.job.slow.value"
        @cancel="solver.job.cancel"
      />
    </div>
    <div class="pw-toolbar">
      <IconButton action="clear" :icon="Trash2" :label="t('clear')" @press="setPuzzle(blankSudoku(grid))" />
      <IconButton
        action="previous"
        :icon="ChevronLeft"
        :label="t('previous')"
        :off="!steps.length"
        @press="step(-1)"
      />
      <IconButton
        action="next"
        :icon="ChevronRight"
        :label="t('next')"
        :off="!steps.length"
        @press="step(1)"
      />
      <IconButton
        action="solution"
        :icon="Eye"
        :label="t('solution')"
        :off="stepIndex === undefined"
        @press="stepIndex = undefined"
      />
      <IconButton action="play" :icon="Play" :label="t('play')" :off="!canPlay" @press="setPlaying(true)" />
    </div>
  </WidgetCard>
</template>
