<script setup lang="ts">
import { findConflicts, PuzzleError, type Sudoku } from '@puzzle-widgets/core'
import { VARIANTS } from '@puzzle-widgets/core/internal'
import { computed, shallowRef, watch } from 'vue'
import { basicSudokuEngine } from '../../engine/sudoku-basic/source.js'
import { useEngine } from '../../engine/useEngine.js'
import { useJob } from '../../engine/useJob.js'
import { useErrorText } from '../../frame/error-text.js'
import { conflictText, estimateText, useSudokuText } from '../../sudoku/text.js'
import StillBoard from '../StillBoard.vue'
import { useExchangeText } from '../text.js'

const puzzle = defineModel<Sudoku>({ required: true })
defineEmits<{ back: []; play: [] }>()

const t = useExchangeText()
const sudokuText = useSudokuText()
const errorText = useErrorText()
const engine = useEngine(basicSudokuEngine)
const job = useJob()
const facts = shallowRef<{ solutions: unknown[]; estimate?: number }>()
const error = shallowRef<PuzzleError>()

const conflicts = computed(() => findConflicts(puzzle.value))
const clashing = computed(() => [...new Set(conflicts.value.flatMap(({ cells }) => cells))])
const clues = computed(() => puzzle.value.cells.filter(Boolean).length)
const variant = computed({
  get: () => puzzle.value.variant,
  set: (next) => (puzzle.value = { ...puzzle.value, variant: next }),
})

const fault = computed(() => {
  const [conflict] = conflicts.value
  if (conflict) return t('clash', { conflict: conflictText(sudokuText, conflict) })
  if (error.value) return errorText(error.value)
  return facts.value?.solutions.length === 0 ? t('none') : undefined
})

const verdict = computed(() => {
  if (fault.value || !facts.value) return ''
  const { solutions, estimate = 0 } = facts.value
  return solutions.length > 1
    ? sudokuText('notUnique')
    : `${t('unique')} ${estimateText(sudokuText, estimate)}`
})

function inspect(signal: AbortSignal) {
  if (!puzzle.value.cells.includes(0))
    throw new PuzzleError('already-solved', 'The puzzle has no empty cell.')
  return engine('inspect', puzzle.value, signal)
}

watch(
  puzzle,
  () => {
    facts.value = error.value = undefined
    void job.run(
      inspect,
      (result) => (facts.value = result),
      (thrown) => (error.value = thrown),
    )
  },
  { immediate: true },
)
</script>

<template>
  <div class="pw-fill">
    <StillBoard :puzzle="puzzle" :clashing="clashing" :aria-label="t('preview', { count: clues })" />
  </div>
  <div class="pw-finding">
    <div v-if="fault" role="alert" data-tone="error">{{ fault }}</div>
    <p class="pw-note" aria-live="polite">{{ verdict }}</p>
  </div>
  <div class="pw-actions pw-row">
    <select v-model="variant" :aria-label="sudokuText('variant')">
      <option v-for="name in VARIANTS" :key="name" :value="name">{{ sudokuText(name) }}</option>
    </select>
    <button type="button" class="pw-button" data-action="back" @click="$emit('back')">{{ t('back') }}</button>
    <button
      type="button"
      class="pw-button pw-primary"
      data-action="play"
      :aria-disabled="!!fault || undefined"
      @click="fault || $emit('play')"
    >
      {{ t('play') }}
    </button>
  </div>
</template>
