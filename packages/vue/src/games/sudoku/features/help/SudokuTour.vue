<script setup lang="ts">
import { sudokuRules, type SudokuMove } from '@puzzle-widgets/core'
import { conflictsIn } from '@puzzle-widgets/core/internal/sudoku'
import { computed, shallowRef, watch } from 'vue'
import { createFocusScope } from '../../../../browser/focus-scope.js'
import { useGameCard } from '../../../../card/useGameCard.js'
import TourPanel from '../../../../features/help/TourPanel.vue'
import { conflictText } from '../../board/wording.js'
import PlayableGrid from '../../input/PlayableGrid.vue'
import { INPUT_SETTINGS } from '../../input/settings.js'
import { usePlayInput } from '../../input/usePlayInput.js'
import { useSudokuText } from '../../messages/board.js'
import { useSudokuHelpText } from '../../messages/features.js'
import CellMarks from './CellMarks.vue'
import { TOUR_PUZZLE, TOUR_STEPS } from './tour.js'

const t = useSudokuHelpText()
const { language } = useGameCard()
const scope = createFocusScope()
const gameText = useSudokuText()
const state = shallowRef(sudokuRules.start(TOUR_PUZZLE))
const isDone = computed(() => sudokuRules.isSolved(state.value))
const conflicts = computed(() => conflictsIn({ ...TOUR_PUZZLE, cells: state.value.values }))
const step = computed(() => TOUR_STEPS.find(({ cell, digit }) => state.value.values[cell] !== digit))

function play(move: SudokuMove): boolean {
  const before = state.value
  state.value = sudokuRules.apply(before, move)
  return state.value !== before
}

const input = usePlayInput(
  {
    position: () => ({ puzzle: TOUR_PUZZLE, values: state.value.values, conflicts: conflicts.value }),
    isPlayable: () => !isDone.value,
    play,
    hasNotes: () => false,
    settings: () => INPUT_SETTINGS,
    hasFloatingKeypad: () => true,
  },
  // The guide's own line says all there is to say.
  { focus: scope, language, say() {} },
)

const instruction = computed(() => (step.value ? t(step.value.text) : t('tourRest')))
const correction = computed(
  () =>
    conflicts.value[0] &&
    t('tourWrong', { reason: conflictText(gameText, conflicts.value[0], state.value, language) }),
)

// The cursor goes ahead to each cell, so a keyboard or a screen reader need not look for it.
input.select(TOUR_STEPS[0].cell)
watch(
  step,
  (next) => {
    const cell = next?.cell ?? state.value.values.indexOf(0)
    if (scope.engaged.value) scope.cellAt(cell)?.focus({ preventScroll: true })
  },
  { flush: 'post' },
)
</script>

<template>
  <TourPanel
    :title="t('tourTitle')"
    :instruction="instruction"
    :correction="correction"
    :is-done="isDone"
    :scope="scope"
    :board-keys="input.onKey"
  >
    <PlayableGrid :input="input" data-drawing>
      <template #under><CellMarks v-if="step" class="pw-spotlight" :cells="step.area" /></template>
      <template #over><CellMarks v-if="step" class="pw-target" :cells="[step.cell]" /></template>
    </PlayableGrid>
  </TourPanel>
</template>
