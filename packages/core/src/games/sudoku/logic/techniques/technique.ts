import type { CarriedRules } from '../../constraints/constraint.js'
import type { Difficulty } from '../../model/levels.js'
import type { Candidate } from '../../model/puzzle.js'
import type { BoardShape, SudokuSize, SudokuVariant } from '../../model/variants.js'
import type { CandidateGrid } from '../candidates/grid.js'
import type { Sketch } from './pattern.js'

export interface Deduction {
  placement?: Candidate
  eliminations?: Candidate[]
  /** Rating never asks for the pattern, so it is built on demand. Call this before the grid changes. */
  sketch(): Sketch
}

/** Takes a deduction, and returns true to end the search. */
export type Report = (deduction: Deduction) => boolean

/** Reports every deduction of a technique, simplest first, and returns true if it was told to stop. */
export type Finder = (grid: CandidateGrid, report: Report) => boolean

/** By variant. One that is left out offers no practice. */
type SizesByVariant = Partial<Record<SudokuVariant, readonly SudokuSize[]>>

interface Practice {
  /**
   * Where a puzzle that needs the technique takes well under a second to find. Elsewhere it is rare, or
   * impossible. `pnpm bench --only practice-all` times every entry.
   */
  sizes: SizesByVariant
  /** Those of the sizes at which symmetric clues leave too few such puzzles. */
  rareIfSymmetric?: SizesByVariant
  /** The level to make by default, if not the easiest that has the technique. */
  level?: Difficulty
  /** The fewest blanks, if the level's own number would not do. A puzzle may have one more. */
  blanks?(shape: BoardShape, isSymmetric: boolean): number
}

/** All that core knows of a technique. The ladder, the levels and the lists for practice follow from it. */
export interface TechniqueDescriptor<Name extends string = string> {
  name: Name
  /** Its forms, each with a rating on Sudoku Explainer's scale, which decides its level. */
  rungs: readonly { rating: number; find: Finder }[]
  /** It is used only in a puzzle that has one solution. */
  needsOneSolution?: boolean
  /** It finds nothing in a puzzle without these. */
  needs?: keyof CarriedRules
  /** Left out for a technique that too few puzzles need. */
  practice?: Practice
}
