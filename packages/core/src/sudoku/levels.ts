import { oneOf } from '../game/options.js'
import type { SudokuOptions } from './generator/options.js'
import { DIFFICULTIES, SIZES, VARIANTS, type Difficulty } from './types.js'

/** The defaults are those of `generateSudoku`. */
export type SudokuShape = Pick<SudokuOptions, 'size' | 'variant' | 'symmetry'>

export function checkShape({ size = 9, variant = 'classic', symmetry }: SudokuShape) {
  return {
    size: oneOf('size', size, SIZES),
    variant: oneOf('variant', variant, VARIANTS),
    isSymmetric: Boolean(symmetry) && symmetry !== 'none',
  }
}

/** The levels that `generateSudoku` can make, easiest first. */
export function availableDifficulties(shape: SudokuShape = {}): Difficulty[] {
  const { size, variant, isSymmetric } = checkShape(shape)
  if (size > 4) return [...DIFFICULTIES]
  return variant === 'diagonal' && !isSymmetric ? ['beginner', 'easy', 'medium'] : ['beginner', 'easy']
}
