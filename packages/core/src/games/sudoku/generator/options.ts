import { checkObject, integerIn, oneOf } from '../../../game/options.js'
import type { Seed } from '../../../game/random.js'
import type { Technique } from '../logic/ladder.js'
import { DIFFICULTIES, type Difficulty } from '../model/levels.js'
import { describeVariant, VARIANTS, sizesOf, type SudokuSize, type SudokuVariant } from '../model/variants.js'
import { SYMMETRIES, type SudokuSymmetry } from './symmetry.js'

export interface SudokuOptions {
  /** Easy, unless `blanks` or `technique` is given. */
  difficulty?: Difficulty
  /** Exactly this many empty cells. */
  blanks?: number
  /** For practice: the puzzle needs this technique, and none that comes later on the ladder. */
  technique?: Technique
  /** 9 by default. */
  size?: SudokuSize
  /** Classic by default. */
  variant?: SudokuVariant
  /** None by default. `true` is rotational. */
  symmetry?: SudokuSymmetry | boolean
  /** The same seed and options give the same puzzle, within a release. */
  seed?: Seed
}

export interface CheckedOptions extends SudokuOptions {
  size: SudokuSize
  variant: SudokuVariant
  symmetry: SudokuSymmetry
}

/** Fills in the defaults. The technique and the seed are checked where they are used. */
export function checkOptions(options: SudokuOptions): CheckedOptions {
  checkObject('options', options)
  const { difficulty, blanks, size = 9, variant = 'classic', symmetry = false } = options
  if (difficulty !== undefined) oneOf('difficulty', difficulty, DIFFICULTIES)
  if (blanks !== undefined) integerIn('blanks', blanks, 0)
  oneOf('variant', variant, VARIANTS)
  return {
    ...options,
    size: oneOf('size', size, sizesOf(variant)),
    variant,
    symmetry: symmetry === true ? 'rotational' : oneOf('symmetry', symmetry || 'none', SYMMETRIES),
  }
}

/** The defaults are those of `generateSudoku`. */
export type SudokuShape = Pick<SudokuOptions, 'size' | 'variant' | 'symmetry'>

export function checkShape(shape: SudokuShape) {
  const { size, variant, symmetry } = checkOptions(shape)
  return { size, variant, isSymmetric: symmetry !== 'none' }
}

/** The levels that `generateSudoku` can make, easiest first. */
export function availableDifficulties(shape: SudokuShape = {}): Difficulty[] {
  const { size, variant, isSymmetric } = checkShape(shape)
  const hardest = describeVariant(variant).hardestLevel(size, isSymmetric)
  return DIFFICULTIES.slice(0, DIFFICULTIES.indexOf(hardest) + 1)
}
