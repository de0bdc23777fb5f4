// All that differs in how variants play. Other code reads these fields, and never asks for a variant's name.

import type { CarriedRules } from '../constraints/constraint.js'
import { BOXES, COLUMNS, DIAGONALS, ROWS, type Houses } from '../constraints/houses.js'
import type { Difficulty } from './levels.js'
import { SIZES, VARIANTS, type SudokuSize, type SudokuVariant } from './shapes.js'

export { SIZES, VARIANTS, type SudokuSize, type SudokuVariant }

/** The fewest blanks at each level. Their share falls with the size, as large grids stop being unique sooner. */
type LevelStarts = Record<
  SudokuSize,
  readonly [beginner: number, easy: number, medium: number, harder: number]
>

interface VariantDescriptor<Name extends string> {
  name: Name
  /** Rows and columns come first. */
  houses: readonly Houses[]
  /** The constraints whose data its puzzles carry. A variant without any is plain. */
  carries?: Partial<Record<keyof CarriedRules, 'required' | 'optional'>>
  /** Rows, columns, boxes and no other rule: what a text means if it names none, and what bitboards solve. */
  isStandard?: boolean
  /** Every level up to this one is on offer. */
  hardestLevel(size: SudokuSize, isSymmetric: boolean): Difficulty
  levelStarts: LevelStarts
  /** The most blanks of a beginner's 9×9 puzzle, if not 30. */
  beginnerBlanks?: number
  /** If given, a beginner's puzzle has just so many blanks in each row. */
  beginnerBlanksPerRow?: number
  /** No puzzle with one solution is known to have fewer. */
  fewestClues(size: SudokuSize): number
  /** The square whose digit is row + column obeys its rules, which allows puzzles with very few clues. */
  allowsCyclicSquares?: boolean
}

const BOXED_STARTS: LevelStarts = {
  4: [4, 7, 10, 10],
  6: [11, 16, 21, 21],
  9: [25, 35, 45, 48],
  12: [44, 60, 76, 80],
  16: [76, 102, 126, 134],
}

const CLASSIC: VariantDescriptor<'classic'> = {
  name: 'classic',
  houses: [ROWS, COLUMNS, BOXES],
  isStandard: true,
  hardestLevel: (size) => (size > 4 ? 'master' : 'easy'),
  levelStarts: BOXED_STARTS,
  // Two digits that are both absent could be swapped. For 9×9 grids, 17 is the proven minimum.
  fewestClues: (size) => (size === 9 ? 17 : size - 1),
}

const LATIN: VariantDescriptor<'latin'> = {
  name: 'latin',
  houses: [ROWS, COLUMNS],
  hardestLevel: (size) => (size > 4 ? 'master' : 'easy'),
  // Without boxes a grid stops being unique sooner still, and the harder levels need some room below that.
  levelStarts: {
    4: [8, 9, 11, 10],
    6: [12, 16, 21, 20],
    9: [18, 35, 45, 42],
    12: [24, 56, 70, 70],
    16: [32, 92, 112, 116],
  },
  beginnerBlanksPerRow: 2,
  fewestClues: (size) => Math.floor((size * size) / 4),
  allowsCyclicSquares: true,
}

const DIAGONAL: VariantDescriptor<'diagonal'> = {
  name: 'diagonal',
  houses: [ROWS, COLUMNS, BOXES, DIAGONALS],
  hardestLevel: (size, isSymmetric) => (size > 4 ? 'master' : isSymmetric ? 'easy' : 'medium'),
  levelStarts: BOXED_STARTS,
  fewestClues: (size) => size - 1,
}

const JIGSAW: VariantDescriptor<'jigsaw'> = {
  name: 'jigsaw',
  houses: [ROWS, COLUMNS, BOXES],
  carries: { regions: 'required' },
  hardestLevel: (size) => (size > 4 ? 'master' : 'easy'),
  levelStarts: BOXED_STARTS,
  fewestClues: (size) => size - 1,
}

const KILLER: VariantDescriptor<'killer'> = {
  name: 'killer',
  houses: [ROWS, COLUMNS, BOXES],
  carries: { cages: 'required', regions: 'optional' },
  hardestLevel: (size) => (size > 6 ? 'master' : size > 4 ? 'expert' : 'medium'),
  levelStarts: { ...BOXED_STARTS, 4: [8, 11, 14, 16], 6: [18, 24, 30, 36], 9: [40, 54, 64, 81] },
  beginnerBlanks: 48,
  fewestClues: () => 0,
}

/** In the order of `VARIANTS`. */
const DESCRIPTORS = [CLASSIC, LATIN, DIAGONAL, JIGSAW, KILLER]

export const describeVariant = (variant: SudokuVariant): VariantDescriptor<SudokuVariant> =>
  DESCRIPTORS[VARIANTS.indexOf(variant)]

/** Those whose rules follow from the size alone. */
export const PLAIN_VARIANTS: readonly SudokuVariant[] = /* @__PURE__ */ VARIANTS.filter(
  (name) => !describeVariant(name).carries,
)

/** The tables of sums, and the search for regions, end at nine digits. */
export const sizesOf = (variant: SudokuVariant): SudokuSize[] =>
  SIZES.filter((size) => size <= 9 || !describeVariant(variant).carries)

/** A board without its digits. */
export interface BoardShape extends CarriedRules {
  size: SudokuSize
  variant: SudokuVariant
}

/** The same share of every size of board, unless the variant's rows need more. */
export function maxBeginnerBlanks({ size, variant }: BoardShape): number {
  const { beginnerBlanks = 30, beginnerBlanksPerRow = 0 } = describeVariant(variant)
  return Math.max(Math.floor((beginnerBlanks * size * size) / 81), beginnerBlanksPerRow * size)
}
