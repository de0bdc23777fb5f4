<script setup lang="ts">
import type { PuzzleError, Sudoku, SudokuInput, SudokuSize, SudokuVariant } from '@puzzle-widgets/core'
import { oneOf, SIZES, VARIANTS } from '@puzzle-widgets/core/internal'
import { ArrowLeft, ChevronLeft, ChevronRight, Eye, FolderOpen, Play, Trash2 } from 'lucide'
import { computed, nextTick, onMounted, ref, watch } from 'vue'
import FileChooser from '../../exchange/import/FileChooser.vue'
import PuzzleField from '../../exchange/import/PuzzleField.vue'
import PuzzlePicker from '../../exchange/import/PuzzlePicker.vue'
import ReaderFault from '../../exchange/import/ReaderFault.vue'
import { useExchangeText } from '../../exchange/text.js'
import { useIncoming } from '../../exchange/useIncoming.js'
import IconButton from '../../frame/IconButton.vue'
import { isTyping } from '../../frame/keys.js'
import MessageLine from '../../frame/MessageLine.vue'
import { contentKey, numeric, type AppearanceProps } from '../../frame/options.js'
import { usePanelStyles } from '../../frame/panel-styles.js'
import { useFrameText } from '../../frame/text.js'
import { useWidget } from '../../frame/useWidget.js'
import WidgetCard from '../../frame/WidgetCard.vue'
import CellPopover from '../board/CellPopover.vue'
import NumberKeypad from '../board/NumberKeypad.vue'
import SudokuBoard from '../board/SudokuBoard.vue'
import { useCellInput } from '../board/useCellInput.js'
import { blankSudoku } from '../board/view.js'
import HintOverlay from '../hints/HintOverlay.vue'
import SudokuWidget from '../SudokuWidget.vue'
import { useSudokuText } from '../text.js'
import { useAnalysis } from './useAnalysis.js'
import { useSolverText, useVerdict } from './useVerdict.js'

const props = defineProps<
  AppearanceProps & {
    /** A puzzle to start from: an object, rows of numbers, or text in any format. */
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
usePanelStyles(card)
const t = useSolverText(language)
const sudokuText = useSudokuText(language)
const frameText = useFrameText(language)
const exchangeText = useExchangeText(language)
const solver = useAnalysis((error) => emit('error', error))
const { puzzle: grid, analysis, steps, stepIndex, reader, setPuzzle } = solver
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

function cancel(): void {
  solver.job.cancel()
  reader.job.cancel()
}

function openProps(): void {
  playing.value = false
  void solver.open(() => {
    validateTheme()
    if (props.puzzle != null) return { input: props.puzzle, rules: props.variant }
    const shape = {
      size: oneOf('size', numeric(props.size ?? 9), SIZES),
      variant: props.variant ?? 'classic',
    }
    return { input: blankSudoku(shape) }
  })
}

useIncoming(card, solver.load)
watch(() => contentKey([props.puzzle, props.size, props.variant]), openProps)
onMounted(openProps)
</script>

<template>
  <SudokuWidget
    v-if="playing"
    ref="game"
    :store="false"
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
    <PuzzleField
      class="pw-puzzle-text"
      rows="2"
      :label="t('text')"
      :placeholder="t('placeholder')"
      :text="solver.text.value"
      @edit="solver.setText"
      @overflow="solver.load"
    />
    <div class="pw-stage pw-stage-wordy">
      <PuzzlePicker :reader="reader" />
      <div class="pw-well">
        <SudokuBoard
          :puzzle="grid"
          :cells="cells"
          :selected="input.selected.value"
          :drawing="drawing"
          editing
          @select="input.select"
          @activate="input.activate"
        >
          <HintOverlay :size="grid.size" :links="drawing?.links" />
        </SudokuBoard>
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
        :message="reader.error.value ? undefined : message"
        :notice="solver.notice.value"
        :working="solver.job.slow.value || reader.job.slow.value"
        @cancel="cancel"
      >
        <ReaderFault :reader="reader" />
      </MessageLine>
    </div>
    <div class="pw-toolbar">
      <FileChooser v-slot="{ browse }" @choose="solver.load">
        <IconButton action="file" :icon="FolderOpen" :label="exchangeText('chooseFile')" @press="browse" />
      </FileChooser>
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
