// The last stage of every format: a grid, and all that its text says of rules, become a puzzle or are refused.

import { PuzzleError } from '../../../../game/errors.js'
import type { Cage } from '../../constraints/constraint.js'
import { checkSudoku } from '../../model/check.js'
import type { Sudoku } from '../../model/puzzle.js'
import { describeVariant, sizesOf, VARIANTS, type SudokuVariant } from '../../model/variants.js'
import { otherRules, refused } from '../faults.js'
import { readNotation, type Notation } from '../notation.js'
import { areBoxes } from './regions.js'

export type Grid = Pick<Sudoku, 'size' | 'cells'>

export interface Rules {
  /** The variant that the text names. Regions and cages need no name. */
  variant?: SudokuVariant
  regions?: readonly number[]
  cages?: readonly Cage[]
  /** Regions and cages in our own text, which stand above the grid that gives them their size. */
  notation?: Notation
  /** Rules that cannot be played, as the text calls them. */
  others?: readonly string[]
}

/** All that several parts of a text say of one puzzle. Of two variants, only a jigsaw and a killer go together. */
export function joinRules(...parts: (Rules | undefined)[]): Rules {
  const named = VARIANTS.filter((name) => name !== 'classic' && parts.some((part) => part?.variant === name))
  const others = parts.flatMap((part) => part?.others ?? [])
  if (named.length > 1 && !named.every((name) => describeVariant(name).carries)) others.push(named.join(' '))
  return Object.assign({}, ...parts, { variant: named.at(-1), others })
}

function checkAt(line: number, puzzle: Sudoku): Sudoku {
  try {
    return checkSudoku(puzzle)
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error
    const reason = error.details.option === 'regions' ? 'bad-regions' : 'bad-cages'
    throw new PuzzleError(error.code, error.message, { ...error.details, line, reason })
  }
}

export function withRules({ size, cells }: Grid, rules: Rules, line: number): Sudoku {
  if (rules.others?.length) throw otherRules(line, rules.others)
  const { variant: named = 'classic', notation } = rules
  const given = notation ? readNotation(notation, size, line) : rules
  const { carries } = describeVariant(named)
  if (carries?.regions === 'required' && !given.regions) throw refused(line, 'no-regions')
  if (carries?.cages === 'required' && !given.cages) throw refused(line, 'no-cages')

  // Programs list their boxes as regions, and have an empty list for cages.
  const regions = given.regions && (carries || !areBoxes(given.regions, size)) ? given.regions : undefined
  const cages = carries?.cages || given.cages?.length ? given.cages : undefined
  if (!regions && !cages) return { size, variant: named, cells }

  const variant = cages ? 'killer' : 'jigsaw'
  if (named !== 'classic' && !carries) throw otherRules(line, [`${named} ${variant}`])
  if (!sizesOf(variant).includes(size)) throw otherRules(line, [`${size}×${size} ${variant}`])
  return checkAt(line, { size, variant, cells, regions, cages })
}

/** For what an object or a title says of a puzzle that is already read. */
export function addRules(puzzle: Sudoku, rules: Rules | undefined, line: number): Sudoku {
  if (!rules) return puzzle
  const { regions = puzzle.regions, cages = puzzle.cages } = rules
  return withRules(puzzle, { ...joinRules({ variant: puzzle.variant }, rules), regions, cages }, line)
}
