import type { PuzzleError, Step, Sudoku } from '@puzzle-widgets/core'
import { computed, ref, shallowRef, type Ref } from 'vue'
import { useJob } from '../../../workers/useJob.js'
import type { Position } from '../features/hints/draw.js'
import type { useSudokuWorker } from '../worker/useSudokuWorker.js'

/** A puzzle's steps, which the worker sends a slice at a time. */
export function useSteps(
  puzzle: Ref<Sudoku>,
  worker: ReturnType<typeof useSudokuWorker>,
  onError: (error: PuzzleError, retry: () => void) => void,
) {
  const job = useJob()
  const steps = shallowRef<Step[]>([])
  const state = ref<'whole' | 'growing' | 'stopped'>('whole')

  function positionAfter(count: number): Position {
    const done = steps.value.slice(0, count)
    const values = [...puzzle.value.cells]
    for (const { cell, digit } of done.flatMap((step) => step.placements)) values[cell] = digit
    return { puzzle: puzzle.value, values, eliminated: done.flatMap((step) => step.eliminations) }
  }

  function add({ steps: more = [], hasMore }: { steps?: Step[]; hasMore?: boolean }): void {
    steps.value = [...steps.value, ...more]
    if (hasMore) resume()
    else state.value = 'whole'
  }

  function resume(): void {
    state.value = 'growing'
    void job.run(
      (signal) => worker.run('explain', positionAfter(steps.value.length), signal),
      add,
      (error) => {
        state.value = 'stopped'
        onError(error, resume)
      },
    )
  }

  function stop(): void {
    job.cancel()
    state.value = 'stopped'
  }

  function begin(slice: Parameters<typeof add>[0]): void {
    job.cancel()
    steps.value = []
    add(slice)
  }

  /** Whether the steps fill the board. */
  const isSolved = computed(() => !positionAfter(steps.value.length).values.includes(0))

  return { steps, state, isSolved, positionAfter, begin, stop, resume }
}
