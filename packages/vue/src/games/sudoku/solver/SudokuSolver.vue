<script setup lang="ts">
import type { PuzzleError, Sudoku, SudokuInput, SudokuSize, SudokuVariant } from '@puzzle-widgets/core'
import { oneOf } from '@puzzle-widgets/core/internal'
import { readSudoku, sizesOf, VARIANTS } from '@puzzle-widgets/core/internal/sudoku'
import { nextTick, onMounted, provide, ref, watch } from 'vue'
import type { CardProps } from '../../../card/setUpCard.js'
import { withAppDefaults } from '../../../game/defaults.js'
import { contentKey, numeric, type GameStatus } from '../../../game/options.js'
import type { ShareUrl } from '../../../game/widget-props.js'
import { provideLanguage } from '../../../i18n/language.js'
import { checkStorageProps, type StorageProps } from '../../../storage/options.js'
import { checkAppearanceProps } from '../../../theme/appearance.js'
import { toPuzzleError } from '../../../workers/useJob.js'
import { IN_SOLVER } from '../game/in-solver.js'
import { useSolverText } from '../messages/features.js'
import { emptyBoard } from './empty-board.js'
import SolverCard from './SolverCard.vue'
import SolverGameTools from './SolverGameTools.vue'
import SudokuWidget from '../SudokuWidget.vue'
import { useAnalysis } from './useAnalysis.js'
import { useEditor } from './useEditor.js'
import { KEPT_GAMES, useKeptGames } from './useKeptGames.js'
import { useTabMemory } from './useTabMemory.js'

// Opens the host's props in the solver's card, and swaps that for a game while its puzzle is played.
const props = withDefaults(
  defineProps<
    CardProps &
      StorageProps & {
        /** A puzzle to start from: an object, rows of numbers, or text in any format. */
        puzzle?: SudokuInput
        /** The size of the empty board. Defaults to 9. */
        size?: SudokuSize
        /** The rules to start with. Defaults to `classic`. */
        variant?: SudokuVariant
        /** Makes the link to a puzzle. Without it, no link is offered. */
        shareUrl?: ShareUrl
      }
  >(),
  { store: undefined, heading: undefined, locked: undefined },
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

const options = withAppDefaults(() => props)
const t = useSolverText(provideLanguage(() => options.value))
const editor = useEditor()
const solver = useAnalysis(editor, (error) => emit('error', error))
const playing = ref(false)
const game = ref<{ focus(): void; status: GameStatus }>()
const card = ref<{ focus(): void }>()
const kept = useKeptGames(editor.puzzle)
const source = () => contentKey([props.puzzle, props.size, props.variant])
const tab = useTabMemory(editor, () => options.value, source)

async function setPlaying(value: boolean): Promise<void> {
  if (value) kept.enter()
  else kept.leave(game.value?.status)
  playing.value = value
  tab.keep('played', value)
  if (value) emit('play', { puzzle: editor.puzzle.value })
  await nextTick()
  ;(value ? game : card).value?.focus()
}

/** Text is read afterwards, onto an empty board, whose rules it takes unless it names its own. */
function boardFromProps(): Sudoku {
  checkAppearanceProps(options.value)
  checkStorageProps(options.value)
  const variant = oneOf('variant', props.variant ?? 'classic', VARIANTS)
  if (typeof props.puzzle === 'string') return emptyBoard({ size: 9, variant })
  if (props.puzzle != null) return readSudoku(props.puzzle, { variant })
  return emptyBoard({ size: oneOf('size', numeric(props.size ?? 9), sizesOf(variant)), variant })
}

async function openProps(isUndoable: boolean): Promise<void> {
  playing.value = false
  try {
    const board = boardFromProps()
    if (isUndoable) editor.history.record()
    const [sketch, played] = [tab.read('sketch'), tab.read('played')]
    const remembered = played ?? sketch
    if (remembered) {
      editor.start(remembered, !!sketch)
      if (played) kept.enter()
      playing.value = !!played
      return
    }
    editor.start(board)
    if (typeof props.puzzle !== 'string') return
    await editor.read(props.puzzle)
    if (editor.reader.error.value) emit('error', editor.reader.error.value)
  } catch (thrown) {
    solver.reset()
    solver.fail(toPuzzleError(thrown), () => openProps(isUndoable))
  }
}

provide(IN_SOLVER, true)
watch(source, () => openProps(true))
watch(
  () => options.value.userId,
  () => (editor.history.forget(), openProps(false)),
)
onMounted(() => openProps(false))
</script>

<template>
  <KeepAlive include="SudokuWidget" :max="KEPT_GAMES">
    <SudokuWidget
      v-if="playing"
      :key="kept.key.value"
      ref="game"
      save-key="solver"
      :store="options.store"
      :user-id="options.userId"
      :heading="heading"
      :puzzle="editor.puzzle.value"
      :locale="options.locale"
      :messages="options.messages"
      :theme="options.theme"
      :locked="options.locked"
      :share-url="options.shareUrl"
      @error="emit('error', $event)"
    >
      <template v-if="$slots.header" #header><slot name="header" /></template>
      <template #toolbar>
        <SolverGameTools :label="t('back')" @back="setPlaying(false)" />
      </template>
    </SudokuWidget>

    <SolverCard
      v-else
      key="solver"
      ref="card"
      :solver="solver"
      :options="options"
      :resumes="kept.canResume.value"
      @play="setPlaying(true)"
    >
      <template v-if="$slots.header" #header><slot name="header" /></template>
    </SolverCard>
  </KeepAlive>
</template>
