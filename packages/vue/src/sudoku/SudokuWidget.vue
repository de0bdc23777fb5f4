<script setup lang="ts">
import { notesAt, type Sudoku, type SudokuMove } from '@puzzle-widgets/core'
import { oneOf } from '@puzzle-widgets/core/internal'
import { CircleX, Lightbulb, Pencil, Plus } from 'lucide'
import { computed, watch } from 'vue'
import { usePasteAndDrop } from '../exchange/usePasteAndDrop.js'
import { AppIcon } from '../frame/AppIcon.js'
import GameFrame from '../frame/GameFrame.vue'
import HistoryButtons from '../frame/HistoryButtons.vue'
import IconButton from '../frame/IconButton.vue'
import { consume } from '../frame/keys.js'
import type { CompleteEvent, GameStatus } from '../frame/options.js'
import { useFrameText } from '../frame/text.js'
import { provideFrame, type Message } from '../frame/useFrame.js'
import { callbacksFor, useWidget, type GameEmits } from '../frame/useWidget.js'
import CellPopover from './board/CellPopover.vue'
import NumberKeypad from './board/NumberKeypad.vue'
import SudokuBoard from './board/SudokuBoard.vue'
import { useCellInput } from './board/useCellInput.js'
import { blankSudoku, cellViews, type SudokuCellView } from './board/view.js'
import { useHint } from './hints/useHint.js'
import { KEYPADS, type SudokuWidgetProps } from './options.js'
import { estimateText, useSudokuText } from './text.js'
import { useEntries } from './useEntries.js'
import { useSudokuGame } from './useSudokuGame.js'

// Vue would turn these into `false` when absent, which means "none".
const props = withDefaults(defineProps<SudokuWidgetProps>(), { store: undefined, opponent: undefined })
const emit = defineEmits<GameEmits<Sudoku, SudokuMove>>()
const paused = defineModel<boolean>('paused', { default: false })
defineSlots<{
  /** Extra buttons at the end of the toolbar. */
  toolbar?(props: { status: GameStatus }): unknown
  /** Extra content in the result panel after a win. */
  complete?(props: CompleteEvent<Sudoku>): unknown
  /** Replaces a cell's digit and notes. */
  cell?(props: SudokuCellView): unknown
}>()

const { options, language, card, validateTheme } = useWidget(() => ({ ...props, ...callbacksFor(emit) }))
const t = useSudokuText(language)
const frameText = useFrameText(language)
const sudoku = useSudokuGame(options, () => {
  validateTheme()
  oneOf('keypad', props.keypad ?? 'floating', KEYPADS)
})
const { game, preferences } = sudoku
const { status, setup, state, playable, mistakes } = game
const frame = provideFrame(game, language, paused, () => import('./panels.js'))
const { panels } = frame
const entries = useEntries(sudoku, frame, card, t)
const hint = useHint(sudoku, frame, language)

usePasteAndDrop(sudoku, frame, card)

const keypadMode = computed(() => props.keypad ?? (preferences.docked ? 'docked' : 'floating'))
const shown = computed(() => sudoku.puzzle.value ?? blankSudoku({ size: 9, variant: 'classic' }))
const cells = computed(() =>
  cellViews(shown.value, sudoku.values.value ?? shown.value.cells, entries.invalid.value, (cell) =>
    state.value ? notesAt(state.value, cell) : [],
  ),
)
const inputIsOff = computed(() => !playable.value || frame.covered.value)

const input = useCellInput(card, {
  size: () => shown.value.size,
  opensKeypad: (cell) => keypadMode.value === 'floating' && !inputIsOff.value && !shown.value.cells[cell],
  write: entries.write,
  notesToggled: (on) => void (hint.drawing.value || frame.say(() => t(on ? 'notesOn' : 'notesOff'))),
})

const level = computed(() => {
  const { size, variant } = shown.value
  if (!setup.value) return t('name')
  const parts = [
    t(setup.value.difficulty ?? 'custom'),
    size !== 9 && `${size}×${size}`,
    variant !== 'classic' && t(variant),
  ]
  return parts.filter(Boolean).join(' · ')
})

const message = computed((): Message | undefined => {
  const { unique = true, estimate } = setup.value ?? {}
  if (status.value === 'revealed') return { text: () => t('revealed') }
  if (status.value === 'lost') return { text: () => t('lost', { count: mistakes.value }), tone: 'error' }
  if (frame.message.value) return frame.message.value
  if (!unique) return { text: () => t('notUnique') }
  return estimate && status.value === 'ready' ? { text: () => estimateText(t, estimate) } : undefined
})

// With checking off, even the count would give a wrong entry away.
const showsMistakes = computed(
  () => !!setup.value?.maxMistakes || (mistakes.value > 0 && sudoku.check.value !== 'off'),
)

function onKey(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || input.keypadOpen.value || !hint.drawing.value) return input.onKey(event)
  consume(event)
  hint.close()
}

const askNewGame = () => frame.discardFor(sudoku.newGame)

watch(game.id, () => {
  input.closeKeypad()
  input.notesMode.value = false
  if (!card.root.value?.matches(':focus-within')) input.select(undefined)
})
watch(hint.nextLabel, () => card.keepFocus())

defineExpose({
  newGame: sudoku.newGame,
  undo: frame.undo,
  redo: frame.redo,
  hint: hint.next,
  focus: card.focus,
})
</script>

<template>
  <GameFrame
    :label="t('name')"
    :level="level"
    :theme="options.theme"
    :message="message"
    @key="onKey"
    @new="askNewGame"
  >
    <template #counter>
      <span v-if="showsMistakes" class="pw-counter" data-mistakes :title="t('mistakes')">
        <AppIcon :icon="CircleX" />
        <span class="pw-spoken">{{ t('mistakes') }}</span>
        {{ setup?.maxMistakes ? `${mistakes}/${setup.maxMistakes}` : mistakes }}
      </span>
    </template>

    <SudokuBoard
      :puzzle="shown"
      :cells="cells"
      :selected="input.selected.value"
      :drawing="hint.drawing.value"
      @select="input.select"
      @activate="input.activate"
    >
      <component
        :is="hint.overlay.value"
        v-if="hint.drawing.value"
        :size="shown.size"
        :links="hint.drawing.value.links"
      />
      <template v-if="$slots.cell" #cell="view"><slot name="cell" v-bind="view" /></template>
    </SudokuBoard>
    <CellPopover
      v-if="input.keypadOpen.value"
      :anchor="input.elementOf(input.selected.value)"
      @close="input.closeKeypad"
    >
      <NumberKeypad data-keypad="floating" with-notes :size="shown.size" :cells="cells" :input="input" />
    </CellPopover>

    <template #message-actions>
      <button
        v-if="hint.rewindLabel.value"
        type="button"
        class="pw-link"
        data-action="rewind"
        @click="hint.rewind"
      >
        {{ hint.rewindLabel.value }}
      </button>
      <button
        v-if="hint.nextLabel.value"
        type="button"
        class="pw-link"
        data-action="continue"
        @click="hint.next"
      >
        {{ hint.nextLabel.value }}
      </button>
    </template>

    <template v-if="panels" #panel="{ panel }">
      <panels.LevelPanel v-if="panel === 'level'" :sudoku="sudoku" />
      <panels.SudokuMenu
        v-else-if="panel === 'menu'"
        :sudoku="sudoku"
        :fixed="options"
        @checked="entries.markWrong"
      />
      <panels.ResultPanel v-else :figures="[[t('mistakes'), mistakes]]" @new="askNewGame">
        <slot v-if="status === 'won'" name="complete" v-bind="game.summary()" />
        <template v-if="status === 'lost'" #actions>
          <button type="button" class="pw-button" data-action="restart" @click="sudoku.restart">
            {{ frameText('retry') }}
          </button>
        </template>
      </panels.ResultPanel>
    </template>

    <template v-if="keypadMode === 'docked'" #keypad>
      <NumberKeypad data-keypad="docked" :size="shown.size" :cells="cells" :input="input" :off="inputIsOff" />
    </template>

    <template #toolbar>
      <HistoryButtons />
      <IconButton
        action="notes"
        :icon="Pencil"
        :label="t('notes')"
        :off="inputIsOff"
        :aria-pressed="input.notesMode.value"
        @press="input.toggleNotes"
      />
      <IconButton
        action="hint"
        :icon="Lightbulb"
        :label="frameText('hint')"
        :off="!playable"
        @press="hint.next"
      />
      <IconButton action="new" :icon="Plus" :label="frameText('newGame')" @press="askNewGame" />
      <slot name="toolbar" :status="status" />
    </template>
  </GameFrame>
</template>
