<script setup lang="ts">
import { oneOf } from '@puzzle-widgets/core/internal'
import { computed, ref } from 'vue'
import { wholeGameOf } from '../game/headless.js'
import { useOwnCard } from '../game/useOwnCard.js'
import { variants } from '../games/sudoku/board/load-variants.js'
import type { SudokuGame } from '../games/sudoku/game/useSudokuGame.js'
import PlayableGrid from '../games/sudoku/input/PlayableGrid.vue'
import { INPUT_ORDERS } from '../games/sudoku/input/settings.js'
import { usePlayInput } from '../games/sudoku/input/usePlayInput.js'
import { useSudoku } from '../games/sudoku/useSudoku.js'
import type { AppearanceProps } from '../theme/appearance.js'
import { sudokuRoot } from './sudoku-root.js'
import { usePart } from './usePart.js'

const props = defineProps<
  AppearanceProps & {
    /** What `useSudoku` returns. */
    game: Pick<ReturnType<typeof useSudoku>, 'play'>
    /** What is picked first. By default the player chooses. `digit-first` needs a `SudokuKeypad`. */
    input?: 'cell-first' | 'digit-first'
  }
>()
defineSlots<{
  /**
   * Your markup, with a `SudokuBoard` in it. `message` is the last thing worth telling the player. In a killer,
   * `sums` has the combinations of the selected cage, or the total of a selection.
   */
  default?(props: { message: string; sums: string; notesMode: boolean; toggleNotes(): void }): unknown
}>()

const { options, language } = usePart(props)
const sudoku = computed(() => wholeGameOf<SudokuGame>(props.game, 'sudoku', 'useSudoku'))
const card = useOwnCard(() => sudoku.value, language)
const { message } = card
const keypads = ref(0)
const settings = () => sudoku.value.preferences
const order = computed(() => props.input && oneOf('input', props.input, INPUT_ORDERS))
const cellInput = usePlayInput(
  {
    position: () => sudoku.value.position.value,
    isPlayable: () => sudoku.value.playable.value,
    play: (move) => sudoku.value.play(move),
    report: (error, retry) => sudoku.value.report(error, retry),
    settings,
    hasFloatingKeypad: () => keypads.value === 0,
  },
  card,
)

const sums = computed(() => {
  const state = sudoku.value.state.value
  if (!state || !variants.value || cellInput.isOff()) return ''
  const notes = variants.value.sumNotes(state, [...cellInput.selection.value.cells], language)
  return notes.flatMap(({ label, combinations }) => [label, ...combinations]).join(' ')
})

sudokuRoot.provide({
  input: cellInput,
  order,
  settings,
  say: card.say,
  Board: PlayableGrid,
  appearance: options,
  keypads,
  status: () => sudoku.value.status.value,
})
</script>

<template>
  <div v-bind="card.focus.bindings" @keydown="card.onKey($event, cellInput.onKey)">
    <slot
      :message="message && message.tone !== 'spoken' ? message.text() : ''"
      :sums="sums"
      :notes-mode="cellInput.notesMode.value"
      :toggle-notes="cellInput.toggleNotes"
    />
    <div role="status" class="pw-spoken" :lang="language.locale.value">{{ message?.text() }}</div>
  </div>
</template>
