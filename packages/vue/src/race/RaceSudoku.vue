<script setup lang="ts">
import { findConflicts, notesAt, type SudokuState } from '@puzzle-widgets/core'
import { NotebookPen, Pencil } from 'lucide'
import { computed, ref } from 'vue'
import IconButton from '../frame/IconButton.vue'
import CellPopover from '../sudoku/board/CellPopover.vue'
import NumberKeypad from '../sudoku/board/NumberKeypad.vue'
import SudokuBoard from '../sudoku/board/SudokuBoard.vue'
import { useCellInput } from '../sudoku/board/useCellInput.js'
import { useWriting } from '../sudoku/board/useWriting.js'
import { cellViews } from '../sudoku/board/view.js'
import { useSudokuPanelText } from '../sudoku/panel-text.js'
import { useSudokuText } from '../sudoku/text.js'
import RaceBoard from './RaceBoard.vue'
import { useRace } from './useRace.js'

const props = defineProps<{ state: SudokuState }>()

const { card, run, say } = useRace()
const t = useSudokuText()
const panelText = useSudokuPanelText()
const asking = ref(false)

const puzzle = computed(() => props.state.puzzle)
const values = computed(() => props.state.values)
const conflicts = computed(() => findConflicts({ ...puzzle.value, cells: values.value }))
const invalid = computed(() => conflicts.value.flatMap(({ cells }) => cells))
const cells = computed(() =>
  cellViews(puzzle.value, values.value, invalid.value, (cell) => notesAt(props.state, cell)),
)
const inputIsOff = computed(() => !run.playable.value || asking.value)

const input = useCellInput(card, {
  size: () => puzzle.value.size,
  opensKeypad: (cell) => !inputIsOff.value && !puzzle.value.cells[cell],
  write: useWriting(
    {
      puzzle,
      values,
      conflicts,
      invalid,
      playable: run.playable,
      play: (move) => run.act({ type: 'move', move }),
    },
    { card, t, say },
  ),
  notesToggled: (on) => say(() => t(on ? 'notesOn' : 'notesOff')),
})

function fillNotes(): void {
  run.act({ type: 'move', move: { type: 'fill-notes' } })
  say(() => panelText('notesFilled'), 'spoken')
}
</script>

<template>
  <RaceBoard v-model:asking="asking" @key="input.onKey">
    <SudokuBoard
      :puzzle="puzzle"
      :cells="cells"
      :selected="input.selected.value"
      @select="input.select"
      @activate="input.activate"
    />
    <CellPopover
      v-if="input.keypadOpen.value"
      :anchor="input.elementOf(input.selected.value)"
      @close="input.closeKeypad"
    >
      <NumberKeypad data-keypad="floating" with-notes :size="puzzle.size" :cells="cells" :input="input" />
    </CellPopover>
    <template #toolbar>
      <IconButton
        action="notes"
        :icon="Pencil"
        :label="t('notes')"
        :off="inputIsOff"
        :aria-pressed="input.notesMode.value"
        @press="input.toggleNotes"
      />
      <IconButton
        action="fill-notes"
        :icon="NotebookPen"
        :label="panelText('fillNotes')"
        :off="inputIsOff"
        @press="fillNotes"
      />
    </template>
  </RaceBoard>
</template>
