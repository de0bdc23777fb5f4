import type { Difficulty, Sudoku, SudokuSize, SudokuVariant } from '@puzzle-widgets/core'
import { DIFFICULTIES } from '@puzzle-widgets/core/internal'

/**
 * Rounded medians of `estimateSolveTime` over generated puzzles, from beginner to master. Measuring them on the
 * spot would take a puzzle of every level. A sweep holds them to the generator.
 */
const MINUTES: Record<SudokuSize, Partial<Record<SudokuVariant, number[]>>> = {
  4: { classic: [0.1, 0.2], latin: [0.2, 0.3], diagonal: [0.1, 0.2, 0.3] },
  6: {
    classic: [0.4, 0.6, 1.4, 2.5, 3, 4],
    latin: [0.4, 0.9, 3, 4, 4, 4],
    diagonal: [0.4, 0.6, 1.3, 3, 4, 6],
  },
  9: { classic: [1.3, 3, 5, 10, 11, 14], latin: [1, 5, 10, 12, 13, 14], diagonal: [1.4, 2, 5, 10, 15, 16] },
  12: { classic: [4, 7, 12, 30, 35, 35], latin: [2, 13, 30, 45, 45, 45], diagonal: [4, 6, 10, 25, 35, 40] },
  16: {
    classic: [9, 15, 35, 100, 110, 130],
    latin: [3, 45, 100, 120, 130, 140],
    diagonal: [8, 13, 25, 130, 140, 160],
  },
}

export const typicalMinutes = ({
  size,
  variant,
  difficulty,
}: Pick<Sudoku, 'size' | 'variant'> & { difficulty: Difficulty }): number | undefined =>
  MINUTES[size][variant]?.[DIFFICULTIES.indexOf(difficulty)]
