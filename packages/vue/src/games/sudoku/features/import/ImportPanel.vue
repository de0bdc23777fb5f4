<script setup lang="ts">
import type { Sudoku } from '@puzzle-widgets/core'
import { PencilRuler } from 'lucide'
import { shallowRef, watch, type Component } from 'vue'
import { useStyles } from '../../../../browser/styles.js'
import BoardPanel from '../../../../card/panels/BoardPanel.vue'
import FileChooser from '../../../../controls/FileChooser.vue'
import MenuItem from '../../../../controls/MenuItem.vue'
import { useFrameText } from '../../../../messages/card.js'
import { useJob } from '../../../../workers/useJob.js'
import { useSudokuCard } from '../../card/useSudokuCard.js'
import { useExchangeMenuText } from '../../messages/board.js'
import { useDrawingText } from '../../messages/drawing.js'
import { useExchangeText } from '../../messages/features.js'
import css from './import.css?inline'
import PuzzleField from './PuzzleField.vue'
import PuzzlePicker from './PuzzlePicker.vue'
import PuzzlePreview from './PuzzlePreview.vue'
import ReaderFault from './ReaderFault.vue'
import ReaderNotes from './ReaderNotes.vue'
import { useImportDraft } from './useImportDraft.js'
import { fieldText } from './useReader.js'

const props = defineProps<{ source?: string | Blob }>()

const t = useExchangeText()
const menuText = useExchangeMenuText()
const frameText = useFrameText()
const drawingText = useDrawingText()
const { activate, close, discardFor, fetchModule, focus, game, stateOf } = useSudokuCard()
const { text, puzzle, reader, moveOn } = stateOf(useImportDraft)
const { count, error, job } = reader
/** The solver's card, once it has taken this panel's place. It reads what is pasted or dropped by itself. */
const Solver = shallowRef<Component>()
const download = useJob()

/** Pasted text goes into the field as well, where a mistake in it can be mended. */
function open(source: string | Blob): void {
  text.value = fieldText(source)
  reader.clear()
  void reader.read(source)
}

function edit(typed: string, isPasted: boolean): void {
  text.value = typed
  reader.clear()
  if (isPasted) void reader.read(typed)
}

function play(chosen: Sudoku): void {
  discardFor(() => {
    void game.playPuzzle(chosen)
    moveOn()
  })
}

function draw(): void {
  void download.run(
    () => fetchModule(() => import('../../solver/SolverOverGame.vue')),
    (module) => (Solver.value = module.default),
    (failure) => {
      // It is told in the message line, which this panel hides.
      close()
      game.report(failure, () => activate('import'))
    },
  )
}

watch(
  () => props.source,
  (source) => source && !Solver.value && open(source),
  { immediate: true },
)
watch([count, error], () => focus.keepFocus())

useStyles(css)
</script>

<template>
  <component :is="Solver" v-if="Solver" />
  <BoardPanel v-else data-panel="import" :title="menuText('open')" @close="close">
    <template v-if="count > 0 && puzzle">
      <PuzzlePicker :reader="reader" />
      <PuzzlePreview :puzzle="puzzle" @rules="reader.chooseRules" @back="reader.clear" @play="play(puzzle)">
        <ReaderNotes :reader="reader" />
      </PuzzlePreview>
    </template>
    <template v-else>
      <MenuItem
        class="pw-draw"
        action="draw"
        :icon="PencilRuler"
        :label="drawingText('draw')"
        @click="draw"
      />
      <PuzzleField
        class="pw-fill pw-code"
        :label="t('text')"
        :placeholder="t('placeholder')"
        :text="text"
        :aria-invalid="(!!error && !!text) || undefined"
        @edit="edit"
        @overflow="open"
      />
      <ReaderFault :reader="reader" />
      <ReaderNotes :reader="reader" />
      <p v-show="!error" class="pw-note" aria-live="polite">
        {{ job.slow.value || download.slow.value ? frameText('working') : t('formats') }}
      </p>
      <div class="pw-actions pw-row">
        <FileChooser v-slot="{ browse }" @choose="open">
          <button type="button" class="pw-button" data-action="file" @click="browse">
            {{ t('chooseFile') }}
          </button>
        </FileChooser>
        <button
          type="button"
          class="pw-button pw-primary"
          data-action="read"
          :disabled="!text.trim()"
          @click="reader.read(text)"
        >
          {{ t('read') }}
        </button>
      </div>
    </template>
  </BoardPanel>
</template>
