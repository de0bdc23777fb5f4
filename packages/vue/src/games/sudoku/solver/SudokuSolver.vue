<script setup lang="ts">
import type { PuzzleError, Sudoku, SudokuInput, SudokuSize, SudokuVariant } from '@puzzle-widgets/core'
import { oneOf } from '@puzzle-widgets/core/internal'
import { PLAIN_VARIANTS, SIZES, VARIANTS } from '@puzzle-widgets/core/internal/sudoku'
import { ArrowLeft, ChevronLeft, ChevronRight, Eye, FolderOpen, Play, Trash2 } from 'lucide'
import { computed, nextTick, onMounted, ref, watch } from 'vue'
import { handleKey, historyKey } from '../../../browser/keys.js'
import { useStyles } from '../../../browser/styles.js'
import CardShell from '../../../card/CardShell.vue'
import MessageLine from '../../../card/MessageLine.vue'
import panelCss from '../../../card/panels/panels.css?inline'
import { setUpCard, type CardProps } from '../../../card/setUpCard.js'
import FileChooser from '../../../controls/FileChooser.vue'
import IconButton from '../../../controls/IconButton.vue'
import LinkButton from '../../../controls/LinkButton.vue'
import ScreenButton from '../../../features/fullscreen/ScreenButton.vue'
import { useScreenFilling } from '../../../features/fullscreen/useScreenFilling.js'
import { contentKey, numeric, type GameStatus } from '../../../game/options.js'
import { useFrameText } from '../../../messages/card.js'
import { checkAppearanceProps } from '../../../theme/appearance.js'
import ChainLegend from '../features/hints/ChainLegend.vue'
import ChainLinks from '../features/hints/ChainLinks.vue'
import ReadOn from '../../../features/hints/ReadOn.vue'
import WalkLinks from '../features/hints/WalkLinks.vue'
import PuzzleField from '../features/import/PuzzleField.vue'
import PuzzlePicker from '../features/import/PuzzlePicker.vue'
import ReaderFault from '../features/import/ReaderFault.vue'
import { useIncoming } from '../features/import/useIncoming.js'
import PlayableGrid from '../input/PlayableGrid.vue'
import { useCellInput } from '../input/useCellInput.js'
import { useSudokuText } from '../messages/board.js'
import { useExchangeText, useHintsText, useSolverText } from '../messages/features.js'
import SudokuWidget from '../SudokuWidget.vue'
import { emptyBoard } from './empty-board.js'
import { useAnalysis } from './useAnalysis.js'
import { KEPT_GAMES, useKeptGames } from './useKeptGames.js'
import { useVerdict } from './useVerdict.js'

const props = withDefaults(
  defineProps<
    CardProps & {
      /** A puzzle to start from: an object, rows of numbers, or text in any format. */
      puzzle?: SudokuInput
      /** The size of the empty board. Defaults to 9. */
      size?: SudokuSize
      /** The rules to start with. Defaults to `classic`. */
      variant?: SudokuVariant
    }
  >(),
  { heading: undefined, locked: undefined },
)
const emit = defineEmits<{
  /** The user chose to play the puzzle. */
  play: [event: { puzzle: Sudoku }]
  /** A prop is wrong, or something failed. */
  error: [event: PuzzleError]
}>()

defineSlots<{
  /** Replaces the card's title. */
  header?(): unknown
}>()

const basics = setUpCard(() => props)
const { options, language, focus } = basics
useStyles(panelCss)
const t = useSolverText(language)
const sudokuText = useSudokuText(language)
const frameText = useFrameText(language)
const hintsText = useHintsText(language)
const exchangeText = useExchangeText(language)
const solver = useAnalysis((error) => emit('error', error))
const {
  puzzle: grid,
  analysis,
  steps,
  explanation,
  stepIndex,
  reader,
  unfinished,
  undo,
  wipe,
  write,
} = solver
const { cells, drawing, message, walk } = useVerdict(solver, language)
const screen = useScreenFilling(basics, (error, retry) =>
  emit('error', (solver.notice.value = { error, retry }).error),
)
const playing = ref(false)
const game = ref<{ focus(): void; status: GameStatus }>()
const kept = useKeptGames(grid)

const input = useCellInput(
  { puzzle: grid, cells, isOff: () => false, hasNotes: () => false, opensKeypad: () => true, write },
  focus,
)

const canPlay = computed(() => !!analysis.value?.solutions.length && grid.value.cells.includes(0))
const chosenSize = computed({ get: () => grid.value.size, set: wipe })
// Cages and regions come with a puzzle's text, so they can be given up but not chosen.
const variants = computed(() => new Set([...PLAIN_VARIANTS, grid.value.variant]))
const chosenVariant = computed({ get: () => grid.value.variant, set: solver.setRules })

/** The steps and the solution form a ring, so that either arrow leads from the solution into the steps. */
function step(by: number): void {
  const stops = steps.value.length + 1
  const next = ((stepIndex.value ?? steps.value.length) + by + stops) % stops
  stepIndex.value = next < steps.value.length ? next : undefined
}

async function setPlaying(value: boolean): Promise<void> {
  if (screen.isActive.value) screen.toggle()
  if (value) kept.enter()
  else kept.leave(game.value?.status)
  playing.value = value
  if (value) emit('play', { puzzle: grid.value })
  await nextTick()
  ;(value ? game.value : focus)?.focus()
}

function onUndoKey(event: KeyboardEvent): boolean {
  if (historyKey(event) !== 'undo' || !undo.value) return false
  undo.value()
  return true
}

function cancel(): void {
  solver.job.cancel()
  reader.job.cancel()
}

function openProps(): void {
  playing.value = false
  void solver.open(() => {
    checkAppearanceProps(options.value)
    if (props.puzzle != null) return { input: props.puzzle, rules: props.variant }
    const shape = {
      size: oneOf('size', numeric(props.size ?? 9), SIZES),
      variant: oneOf('variant', props.variant ?? 'classic', VARIANTS),
    }
    return { input: emptyBoard(shape) }
  })
}

useIncoming(() => (options.value.locked ? undefined : focus.root.value), solver.load)
watch(() => contentKey([props.puzzle, props.size, props.variant]), openProps)
watch([undo, walk.stop, explanation.state], () => focus.keepFocus())
onMounted(openProps)
</script>

<template>
  <KeepAlive include="SudokuWidget" :max="KEPT_GAMES">
    <SudokuWidget
      v-if="playing"
      :key="kept.key.value"
      ref="game"
      :store="false"
      :heading="heading"
      :puzzle="grid"
      :locale="options.locale"
      :messages="options.messages"
      :theme="options.theme"
      :locked="options.locked"
      @error="emit('error', $event)"
    >
      <template v-if="$slots.header" #header><slot name="header" /></template>
      <template #toolbar>
        <IconButton action="back" :icon="ArrowLeft" :label="t('back')" @press="setPlaying(false)" />
      </template>
    </SudokuWidget>

    <CardShell
      v-else
      key="solver"
      data-puzzle="sudoku-solver"
      :name="t('name')"
      :reserved="158"
      @keydown="options.locked || handleKey($event, onUndoKey, input.onKey)"
    >
      <template v-if="$slots.header" #header><slot name="header" /></template>
      <template #controls>
        <select v-model="chosenSize" form="" :aria-label="frameText('size')">
          <option v-for="side in SIZES" :key="side" :value="side">{{ side }}×{{ side }}</option>
        </select>
        <select v-model="chosenVariant" form="" :aria-label="sudokuText('variant')">
          <option v-for="name in variants" :key="name" :value="name">{{ sudokuText(name) }}</option>
        </select>
      </template>
      <div class="pw-play">
        <div class="pw-above">
          <PuzzleField
            class="pw-puzzle-text"
            rows="2"
            :label="t('text')"
            :placeholder="t('placeholder')"
            :text="solver.text.value"
            @edit="solver.setText"
            @overflow="solver.load"
          />
          <PuzzlePicker :reader="reader" />
        </div>
        <div class="pw-well">
          <PlayableGrid edits-givens :input="input" :drawing="drawing">
            <template #over><ChainLinks :drawing="drawing" /></template>
          </PlayableGrid>
        </div>
        <MessageLine
          cancellable
          :message="message"
          :notice="solver.notice.value"
          :working="solver.job.slow.value || reader.job.slow.value"
          @cancel="cancel"
        >
          <template #text
            ><div v-if="unfinished" role="alert">{{ t('unfinished', unfinished) }}</div>
            <ReaderFault v-else :reader="reader" />
            <ChainLegend v-if="!walk.stop.value" :drawing="drawing" />
          </template>
          <ReadOn :label="hintsText('readOn')" :text="message?.text()" />
          <WalkLinks v-if="stepIndex !== undefined" :walk="walk" />
          <LinkButton
            v-else-if="explanation.state.value === 'growing'"
            action="cancel"
            :label="frameText('cancel')"
            @click="explanation.stop"
          />
          <LinkButton
            v-else-if="explanation.state.value === 'stopped'"
            action="continue"
            :label="t('goOn')"
            @click="explanation.resume"
          />
          <LinkButton v-if="undo" action="undo" :label="frameText('undo')" @click="undo" />
        </MessageLine>
        <div class="pw-toolbar">
          <FileChooser v-slot="{ browse }" @choose="solver.load">
            <IconButton
              action="file"
              :icon="FolderOpen"
              :label="exchangeText('chooseFile')"
              @press="browse"
            />
          </FileChooser>
          <IconButton action="clear" :icon="Trash2" :label="t('clear')" @press="wipe()" />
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
          <IconButton
            action="play"
            :icon="Play"
            :label="t(kept.canResume.value ? 'resume' : 'play')"
            :off="!canPlay"
            @press="setPlaying(true)"
          />
          <ScreenButton
            v-if="screen.isOffered.value"
            :is-active="screen.isActive.value"
            @press="screen.toggle"
          />
        </div>
      </div>
    </CardShell>
  </KeepAlive>
</template>
