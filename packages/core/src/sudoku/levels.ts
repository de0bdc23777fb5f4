import { DIFFICULTIES, type Difficulty, type Sudoku } from './types.js'

export function availableDifficulties({
  size = 9,
}: Partial<Pick<Sudoku, 'size' | 'variant'>> = {}): Difficulty[] {
  return DIFFICULTIES.slice(0, size === 4 ? 2 : undefined)
}
