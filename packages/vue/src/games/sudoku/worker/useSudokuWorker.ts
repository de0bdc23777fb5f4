import type { Sudoku, SudokuOptions } from '@puzzle-widgets/core'
import { generateUpToMedium, inspectSudoku, PLAIN_VARIANTS } from '@puzzle-widgets/core/internal/sudoku'
import { useWorker } from '../../../workers/useWorker.js'
import type { tasks } from './tasks.js'

/** A puzzle with up to two of its solutions, and a typical player's seconds if it has exactly one. */
export type Inspection = ReturnType<typeof tasks.inspect>

const QUICK_LEVELS: readonly unknown[] = ['beginner', 'easy', 'medium']
const LARGEST_QUICK_SIZE = 9

const isPlain = ({ variant = 'classic' }: SudokuOptions) => PLAIN_VARIANTS.includes(variant)

/** The Sudoku worker. Work that takes less time than starting it would is done on the spot. */
export function useSudokuWorker() {
  const run = useWorker(() => import('./pool.js'))

  async function inspect(puzzle: Sudoku, signal: AbortSignal): Promise<Inspection> {
    if (puzzle.size > LARGEST_QUICK_SIZE || !isPlain(puzzle)) return run('inspect', puzzle, signal)
    return { puzzle, ...inspectSudoku(puzzle) }
  }

  function generate(options: SudokuOptions, signal: AbortSignal): Promise<Inspection> {
    const isQuick = (options.size ?? 9) <= LARGEST_QUICK_SIZE && QUICK_LEVELS.includes(options.difficulty)
    return isQuick && isPlain(options)
      ? inspect(generateUpToMedium(options), signal)
      : run('generate', options, signal)
  }

  return { run, inspect, generate }
}
