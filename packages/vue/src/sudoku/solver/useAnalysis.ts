import {
  findConflicts,
  formatSudoku,
  type PuzzleError,
  type Sudoku,
  type SudokuInput,
} from '@puzzle-widgets/core'
import { computed, ref, shallowRef } from 'vue'
import { sudokuEngine } from '../../engine/sudoku/source.js'
import type { tasks } from '../../engine/sudoku/tasks.js'
import { useEngine } from '../../engine/useEngine.js'
import { toPuzzleError, useJob } from '../../engine/useJob.js'
import type { Notice } from '../../frame/useGame.js'
import { blankSudoku } from '../board/view.js'
import type { Position } from '../hints/draw.js'
import { readPuzzle } from '../setup.js'

type Analysis = ReturnType<typeof tasks.analyse>

/** A grid being edited, as cells and as text, with what the engine makes of it. */
export function useAnalysis(onError: (error: PuzzleError) => void) {
  const engine = useEngine(sudokuEngine)
  const job = useJob()
  const puzzle = shallowRef(blankSudoku({ size: 9, variant: 'classic' }))
  const text = ref('')
  const analysis = shallowRef<Analysis>()
  const notice = shallowRef<Notice>()
  /** The step being explained. Without one, the solution is on show. */
  const stepIndex = ref<number>()

  const conflicts = computed(() => findConflicts(puzzle.value))
  const steps = computed(() => analysis.value?.steps ?? [])

  function reset(): void {
    job.cancel()
    analysis.value = notice.value = stepIndex.value = undefined
  }

  function analyse(next: Sudoku): void {
    reset()
    puzzle.value = next
    if (conflicts.value.length > 0 || !next.cells.some(Boolean)) return
    void job.run(
      (signal) => engine('analyse', next, signal),
      (result) => (analysis.value = result),
      (error) => {
        notice.value = { error, retry: error.code === 'load-failed' ? () => analyse(next) : undefined }
        onError(error)
      },
    )
  }

  function setPuzzle(next: Sudoku): void {
    analyse(next)
    text.value = next.cells.some(Boolean) ? formatSudoku(next) : ''
  }

  /** Runs `read`, showing what it throws. The grid stays as it was, so a slip of the hand loses nothing. */
  function attempt(read: () => void): PuzzleError | undefined {
    try {
      read()
      return undefined
    } catch (thrown) {
      reset()
      notice.value = { error: toPuzzleError(thrown) }
      return notice.value.error
    }
  }

  function setText(typed: string): void {
    text.value = typed
    attempt(() => analyse(typed.trim() ? readPuzzle(typed, puzzle.value.variant) : blankSudoku(puzzle.value)))
  }

  function open(read: () => SudokuInput): void {
    const error = attempt(() => setPuzzle(readPuzzle(read())))
    if (error) onError(error)
  }

  /** The board just before the step being explained. */
  const position = computed((): Position => {
    const done = steps.value.slice(0, stepIndex.value ?? 0)
    const values = [...puzzle.value.cells]
    for (const { cell, digit } of done.flatMap((step) => step.placements)) values[cell] = digit
    return { puzzle: puzzle.value, values, eliminated: done.flatMap((step) => step.eliminations) }
  })

  return {
    job,
    puzzle,
    text,
    analysis,
    notice,
    conflicts,
    steps,
    stepIndex,
    position,
    setPuzzle,
    setText,
    open,
  }
}
