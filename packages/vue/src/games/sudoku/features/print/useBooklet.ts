import type { Difficulty, Sudoku, SudokuOptions } from '@puzzle-widgets/core'
import { range } from '@puzzle-widgets/core/internal'
import { ref } from 'vue'
import { useSudokuWorker } from '../../worker/useSudokuWorker.js'

export const MAX_BOOKLET = 200
const MAX_WORKERS = 6

export interface Printable {
  puzzle: Sudoku
  difficulty?: Difficulty
  solution?: readonly number[]
}

/** One core is left to the page, where there are more than two. */
const workerCount = () => Math.min(Math.max((navigator.hardwareConcurrency || 2) - 1, 2), MAX_WORKERS)

/** Where workers are forbidden their tasks run on the page, which needs turns to paint and take a click. */
const nextTurn = () => new Promise((resolve) => (document.hidden ? resolve(0) : setTimeout(resolve)))

/** Generates puzzles on several workers, each of which takes the next as it finishes one. */
export function useBooklet() {
  const worker = useSudokuWorker()
  const done = ref(0)

  async function make(count: number, options: SudokuOptions, signal: AbortSignal): Promise<Printable[]> {
    const made: Printable[] = []
    let started = 0
    done.value = 0
    async function work(): Promise<void> {
      while (started++ < count) {
        const [{ puzzle, solutions }] = await Promise.all([
          worker.run('generate', options, signal),
          nextTurn(),
        ])
        done.value = made.push({ puzzle, solution: solutions[0], difficulty: options.difficulty })
      }
    }
    await Promise.all(range(workerCount()).map(work))
    return made
  }

  return { done, make }
}
