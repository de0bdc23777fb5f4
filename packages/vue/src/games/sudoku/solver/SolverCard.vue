<script setup lang="ts">
import { computed, watch, watchEffect } from 'vue'
import { consume, handleKey } from '../../../browser/keys.js'
import { useStyles } from '../../../browser/styles.js'
import CardShell from '../../../card/CardShell.vue'
import panelCss from '../../../card/panels/panels.css?inline'
import FileChooser from '../../../controls/FileChooser.vue'
import { toolsFor, type Tool } from '../drawing/sketch.js'
import SketchBoard from '../drawing/SketchBoard.vue'
import ToolKeypad from '../drawing/ToolKeypad.vue'
import ToolSwitch from '../drawing/ToolSwitch.vue'
import ChainLinks from '../features/hints/ChainLinks.vue'
import PuzzlePicker from '../features/import/PuzzlePicker.vue'
import ReaderNotes from '../features/import/ReaderNotes.vue'
import { useIncoming } from '../features/import/useIncoming.js'
import PlayableGrid from '../input/PlayableGrid.vue'
import { useSolverText } from '../messages/features.js'
import { provideSolverCard, type SolverOptions } from './solver-card.js'
import css from './solver.css?inline'
import SolverControls from './SolverControls.vue'
import SolverMessages from './SolverMessages.vue'
import SolverPanels from './SolverPanels.vue'
import SolverText from './SolverText.vue'
import SolverToolbar from './SolverToolbar.vue'
import type { Solver } from './useAnalysis.js'

// The card in which a puzzle is edited and explained. Whoever shows it decides where that puzzle is played.
const props = defineProps<{
  solver: Solver
  options: SolverOptions
  /** The play button goes back to an unfinished game. */
  resumes?: boolean
  /** For somebody who came to play, and would not want it spoilt. */
  hidesSolution?: boolean
}>()
const emit = defineEmits<{ play: [] }>()
defineSlots<{ header?(): unknown }>()

/** The rows around the board take this much height, or less where the keys can stand beside it. */
const ROWS_PX = 158
const LOW_ROWS_PX = 90
/** Up to this width, a narrow column of keys leaves the board more room than the wide layout's column would. */
const NARROW_PX = 400

const card = provideSolverCard(props.solver, () => props.options, props.hidesSolution)
const { editor, verdict, input, drawingInput, history, panel, screen, focus, layout } = card
const { tool, review } = editor
const { drawing } = verdict
const t = useSolverText(card.language)
useStyles(panelCss, css)

const tools = computed(() => toolsFor(editor.puzzle.value))
const isDrawn = computed(() => tools.value.length > 1)
/** In a low card the tools join the toolbar, which leaves their row to the board. */
const isLow = computed(() => layout.shape.value === 'short' || layout.shape.value === 'tiny')
const reserved = computed(() => (isDrawn.value && layout.width.value < NARROW_PX ? LOW_ROWS_PX : ROWS_PX))

// A drawing has a low layout of its own, with room for its keys.
watchEffect(() => (layout.canBeCompact.value = !isDrawn.value))

function chooseTool(next: Tool): void {
  tool.value = next
  focus.focus({ preventScroll: true })
}

function play(): void {
  if (screen.isActive.value) screen.toggle()
  emit('play')
}

function onKeydown(event: KeyboardEvent): void {
  if (card.options.value.locked) return
  if (panel.value) {
    if (event.key !== 'Escape') return
    consume(event)
    panel.value = undefined
  } else if ((event.target as Element).matches('[form=""]')) {
    // The card's fields share its history, in place of the browser's.
    if (history.onKey(event)) consume(event)
  } else handleKey(event, history.onKey, tool.value === 'clues' ? input.onKey : drawingInput.onKey)
}

useIncoming(() => (card.options.value.locked ? undefined : focus.root.value), editor.load)
// These remove elements that may hold the focus.
watch(
  [editor.puzzle, isLow, verdict.walk.stop, props.solver.explanation.state, props.solver.awaitsRequest],
  () => focus.keepFocus(),
)

defineExpose({ focus: focus.focus })
</script>

<template>
  <CardShell
    data-puzzle="sudoku-solver"
    :name="t('name')"
    :reserved="reserved"
    :natural-height="`calc(100cqw + ${ROWS_PX}px)`"
    @keydown="onKeydown"
  >
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template #controls><SolverControls /></template>
    <FileChooser v-slot="{ browse }" @choose="editor.load">
      <div
        class="pw-play pw-solver"
        :class="{
          'pw-covered': panel,
          'pw-drawn': isDrawn,
          'pw-low': isDrawn && isLow,
          'pw-compact pw-railed': layout.isCompact.value,
        }"
      >
        <div class="pw-above" :inert="!!panel || undefined">
          <div class="pw-sources">
            <ToolSwitch v-if="isDrawn && !isLow" :tools="tools" :chosen="tool" @choose="chooseTool" />
            <SolverText @browse="browse" />
          </div>
          <PuzzlePicker :reader="editor.reader" />
          <ReaderNotes :reader="editor.reader" />
        </div>
        <div class="pw-well" :inert="!!panel || undefined">
          <SketchBoard
            v-if="isDrawn"
            :input="input"
            :drawing-input="drawingInput"
            :review="review"
            :drawing="drawing"
          >
            <template #over><ChainLinks :drawing="drawing" /></template>
          </SketchBoard>
          <PlayableGrid v-else edits-givens :input="input" :drawing="drawing">
            <template #over><ChainLinks :drawing="drawing" /></template>
          </PlayableGrid>
        </div>
        <SolverMessages />
        <div v-if="panel" class="pw-over"><SolverPanels @browse="browse" /></div>
        <ToolKeypad v-if="isDrawn" :input="input" :drawing-input="drawingInput" />
        <SolverToolbar :resumes="resumes" @play="play">
          <ToolSwitch v-if="isDrawn && isLow" as-icons :tools="tools" :chosen="tool" @choose="chooseTool" />
        </SolverToolbar>
      </div>
    </FileChooser>
  </CardShell>
</template>
