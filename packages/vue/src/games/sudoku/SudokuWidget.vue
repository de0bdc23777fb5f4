<script setup lang="ts">
import type { Sudoku, SudokuMove } from '@puzzle-widgets/core'
import GameCard from '../../card/GameCard.vue'
import { handleOf } from '../../card/handle.js'
import { callbacksFor, type CompleteEvent, type GameEmits } from '../../game/events.js'
import type { GameStatus } from '../../game/options.js'
import { setUpWidget } from '../../widget/setUpWidget.js'
import type { SudokuCellView } from './board/view.js'
import type { SudokuBoardInput } from './card/useBoardInput.js'
import type { SudokuWidgetProps } from './game/options.js'
import type { SudokuGame } from './game/useSudokuGame.js'
import { sudokuInfo } from './info.js'
import view from './view.js'

// Vue would turn these into `false` when absent, which means "none".
const props = withDefaults(defineProps<SudokuWidgetProps>(), {
  store: undefined,
  opponent: undefined,
  heading: undefined,
  locked: undefined,
  toolbar: true,
})
const emit = defineEmits<GameEmits<Sudoku, SudokuMove>>()
const paused = defineModel<boolean>('paused', { default: false })
defineSlots<{
  /** Replaces the card's title. */
  header?(): unknown
  /** Extra buttons at the end of the toolbar. */
  toolbar?(props: { status: GameStatus }): unknown
  /** Extra content in the result panel after a win. */
  complete?(props: CompleteEvent<Sudoku>): unknown
  /** Replaces a cell's digit and notes. */
  cell?(props: SudokuCellView): unknown
}>()

const card = setUpWidget(sudokuInfo, view, () => ({ ...props, ...callbacksFor(emit) }), paused)
const { newGame, summary } = card.game as SudokuGame
const { toggleNotes, notesMode } = card.input as SudokuBoardInput

defineExpose({ ...handleOf(card), newGame, toggleNotes, notesMode })
</script>

<template>
  <GameCard>
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template v-if="$slots.toolbar" #toolbar="scope"><slot name="toolbar" v-bind="scope" /></template>
    <template v-if="$slots.complete" #complete><slot name="complete" v-bind="summary()" /></template>
    <template v-if="$slots.cell" #cell="scope"><slot name="cell" v-bind="scope" /></template>
  </GameCard>
</template>
