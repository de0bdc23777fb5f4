import type { Difficulty, Sudoku } from '../types.js'

/** The highest rating of each level. Beginner and easy differ only in their blanks. */
export const MAX_RATING: Readonly<Record<Difficulty, number>> = {
  beginner: 1.2,
  easy: 1.2,
  medium: 2.3,
  hard: 4.0,
  expert: 6.4,
  master: Infinity,
}

/** 30 on a 9×9 board, and the same share of any other. A Latin square always gets two in each row. */
export function maxBeginnerBlanks({ size, variant }: Pick<Sudoku, 'size' | 'variant'>): number {
  return Math.max(Math.floor((30 * size * size) / 81), variant === 'latin' ? 2 * size : 0)
}

export function difficultyOf(puzzle: Sudoku, rating: number): Difficulty {
  if (rating <= MAX_RATING.easy) {
    return puzzle.cells.filter((value) => value === 0).length <= maxBeginnerBlanks(puzzle)
      ? 'beginner'
      : 'easy'
  }
  if (rating <= MAX_RATING.medium) return 'medium'
  if (rating <= MAX_RATING.hard) return 'hard'
  return rating <= MAX_RATING.expert ? 'expert' : 'master'
}
