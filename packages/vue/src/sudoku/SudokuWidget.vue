<script setup lang="ts">
import type { Sudoku, SudokuMove } from '@puzzle-widgets/core'
import { oneOf, percentOf } from '@puzzle-widgets/core/internal'
import { Plus } from 'lucide'
import { useFrameText, useSudokuText } from 'virtual:text'
import { computed, shallowRef } from 'vue'
import { FeaturePlace } from '../card/FeaturePlace.js'
import GameCard from '../card/GameCard.vue'
import { handleOf } from '../card/handle.js'
import { LazyComponent } from '../card/LazyComponent.js'
import { setUpCard } from '../card/setUpCard.js'
import { provideGameCard } from '../card/useGameCard.js'
import IconButton from '../controls/IconButton.vue'
import { callbacksFor, type CompleteEvent, type GameEmits } from '../game/events.js'
import type { GameStatus } from '../game/options.js'
import { checkWidgetProps } from '../game/widget-props.js'
import type { Message } from '../game/surroundings.js'
import { completionOf } from './board/rules.js'
import { variantKit } from './board/variant-kit.js'
import type { Drawing, SudokuCellView } from './board/view.js'
import { estimateText } from './board/wording.js'
import type { SudokuCard } from './card/useSudokuCard.js'
import { starters } from './features/starters.js'
import { KEYPADS, sudokuChoices, sudokuSource, type SudokuWidgetProps } from './game/options.js'
import { useSudokuGame } from './game/useSudokuGame.js'
import NotesButton from './input/NotesButton.vue'
import PlayableGrid from './input/PlayableGrid.vue'
import { INPUT_ORDERS, isDigitFirst } from './input/settings.js'
import { usePlayInput } from './input/usePlayInput.js'

// Vue would turn these into `false` when absent, which means "none".
const props = withDefaults(defineProps<SudokuWidgetProps>(), {
  store: undefined,
  opponent: undefined,
  heading: undefined,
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

const basics = setUpCard(() => ({ ...props, ...callbacksFor(emit) }))
const { options, language } = basics
const t = useSudokuText(language)
const frameText = useFrameText(language)
const sudoku = useSudokuGame(options, () => {
  checkWidgetProps(options.value)
  oneOf('keypad', props.keypad ?? 'floating', KEYPADS)
  oneOf('input', props.input ?? 'cell-first', INPUT_ORDERS)
  sudokuChoices(props.choices)
})
const { game, preferences, newGame } = sudoku
const { status, setup } = game
const verdict = shallowRef<Message>()
const drawing = shallowRef<Drawing>()
const standIn: SudokuCard['standIn'] = shallowRef()
const card = provideGameCard(
  { basics, game, paused, newGame, starters, loadPanels: () => import('./panels.js') },
  { sudoku, options, drawing, verdict, standIn },
)

const loadKeypad = () => import('./input/DockedKeypad.vue')
const digitFirst = computed(() => isDigitFirst(preferences, props.input))
const keypadMode = computed(() => {
  if (props.keypad ? props.keypad === 'floating' && props.input === 'digit-first' : digitFirst.value)
    return 'docked'
  const shape = basics.layout.shape.value
  return (
    props.keypad ?? (shape === 'wide' || (preferences.docked && shape !== 'tiny') ? 'docked' : 'floating')
  )
})
const keypadHeight = computed(() => {
  const hasTwoRows = sudokuSource(props).size > 9 || basics.layout.width.value < 300
  return props.keypad === 'docked' || (props.input === 'digit-first' && props.keypad !== 'none')
    ? hasTwoRows
      ? 96
      : 50
    : 0
})
const cellInput = usePlayInput(
  {
    position: () => standIn.value?.state ?? sudoku.position.value,
    isPlayable: () => card.playable.value,
    play: game.play,
    report: game.report,
    settings: () => preferences,
    hasFloatingKeypad: () => keypadMode.value === 'floating',
    hasNotes: () => card.features.isOn('notes'),
    isExplaining: () => !!drawing.value,
  },
  card,
)

const level = computed(() => {
  if (!setup.value) return undefined
  const { size, variant } = setup.value.puzzle
  const parts = [
    t(setup.value.difficulty ?? 'custom'),
    size !== 9 && `${size}×${size}`,
    variant !== 'classic' && t(variant),
  ]
  return parts.filter(Boolean).join(' · ')
})

const message = computed((): Message | undefined => {
  const { unique = true, estimate } = setup.value ?? {}
  const said = verdict.value ?? card.message.value
  if (said) return said
  if (!unique) return { text: () => t('notUnique') }
  return estimate && status.value === 'ready' ? { text: () => estimateText(t, estimate) } : undefined
})

const progress = computed(() =>
  game.state.value ? percentOf(completionOf(game.state.value), status.value === 'won') : 0,
)

defineExpose({
  newGame,
  ...handleOf(card),
  progress,
  toggleNotes: cellInput.toggleNotes,
  notesMode: cellInput.notesMode,
})
</script>

<template>
  <GameCard :level="level" :message="message" :board-keys="cellInput.onKey" :keypad-height="keypadHeight">
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template #counter><FeaturePlace name="counter" /></template>

    <PlayableGrid :input="cellInput" :drawing="drawing">
      <template v-if="$slots.cell" #cell="view"><slot name="cell" v-bind="view" /></template>
      <template #over><FeaturePlace v-if="drawing" name="overBoard" :drawing="drawing" /></template>
    </PlayableGrid>

    <template #note>
      <component
        :is="variantKit.Sums"
        v-if="variantKit && !drawing"
        :input="cellInput"
        :state="game.state.value"
      />
    </template>

    <template #complete><slot name="complete" v-bind="game.summary()" /></template>

    <template v-if="keypadMode === 'docked'" #keypad>
      <LazyComponent :load="loadKeypad" v-bind="{ input: cellInput, say: card.say, digitFirst }">
        <div :style="{ gridArea: 'keypad', height: `${keypadHeight}px` }" />
      </LazyComponent>
    </template>

    <template #buttons>
      <NotesButton :input="cellInput" />
      <FeaturePlace name="toolbar" />
      <IconButton action="new" :icon="Plus" :label="frameText('newGame')" @press="card.askNewGame" />
    </template>
    <template v-if="$slots.toolbar" #toolbar><slot name="toolbar" :status="status" /></template>
  </GameCard>
</template>
