import { PuzzleError } from '../../game/errors.js'
import { randomBelow, type Random } from '../../game/random.js'
import { maxBeginnerBlanks } from '../techniques/levels.js'
import type { Difficulty, SudokuSize } from '../types.js'
import type { CheckedOptions } from './options.js'

export interface BlankRange {
  min: number
  max: number
  /** The most in any one row. */
  perRow: number
}

type LevelStarts = readonly [beginner: number, easy: number, medium: number, harder: number]

/** The fewest blanks at each level. Their share falls with the size, as large grids stop being unique sooner. */
const BOXED_STARTS: Record<SudokuSize, LevelStarts> = {
  4: [4, 7, 10, 10],
  6: [11, 16, 21, 21],
  9: [25, 35, 45, 48],
  12: [44, 60, 76, 80],
  16: [76, 102, 126, 134],
}

/** Without boxes that happens sooner still, and the harder levels need some room below it. */
export const LATIN_STARTS: Record<SudokuSize, LevelStarts> = {
  4: [8, 9, 11, 10],
  6: [12, 16, 21, 20],
  9: [18, 35, 45, 42],
  12: [24, 56, 70, 70],
  16: [32, 92, 112, 116],
}

export function unreachableBlanks(blanks: number, reason: string): PuzzleError {
  const message = `No puzzle with ${blanks} blanks can be made: ${reason}.`
  return new PuzzleError('unreachable-blanks', message, { option: 'blanks', count: blanks })
}

function fewestClues({ size, variant }: CheckedOptions): number {
  if (variant === 'latin') return Math.floor((size * size) / 4)
  // Two digits that are both absent could be swapped. For classic 9×9 grids, 17 is the proven minimum.
  return size === 9 && variant === 'classic' ? 17 : size - 1
}

/** Refuses at once the counts that no search could reach. */
export function exactBlanks(blanks: number, options: CheckedOptions): BlankRange {
  const { size, symmetry, difficulty } = options
  const clues = fewestClues(options)
  if (blanks > size * size - clues) {
    throw unreachableBlanks(blanks, `none is known that has one solution and under ${clues} clues`)
  }
  if (blanks % 2 === 1 && size % 2 === 0 && (symmetry === 'rotational' || symmetry === 'mirror')) {
    throw unreachableBlanks(blanks, 'this symmetry empties cells in pairs')
  }
  const most = maxBeginnerBlanks(options)
  if (difficulty === (blanks > most ? 'beginner' : 'easy')) {
    throw unreachableBlanks(blanks, `beginner puzzles have up to ${most}, and easy ones more`)
  }
  return { min: blanks, max: blanks, perRow: size }
}

/** A range that suits the level. Digging stops early in it, so its start is drawn at random. */
export function blanksForLevel(level: Difficulty, options: CheckedOptions, random: Random): BlankRange {
  const { size, variant, symmetry } = options
  const [beginner, easy, medium, harder] = (variant === 'latin' ? LATIN_STARTS : BOXED_STARTS)[size]
  const between = (low: number, max: number) => {
    // Symmetry may step over the last count.
    const choices = max - low + (symmetry === 'none' ? 1 : 0)
    return { min: low + randomBelow(random, choices), max, perRow: size }
  }
  if (level === 'beginner') {
    if (variant === 'latin') return { min: beginner, max: beginner, perRow: 2 }
    return between(beginner, maxBeginnerBlanks(options))
  }
  if (level === 'easy') return between(easy, medium - 1)
  return { min: level === 'medium' ? medium : harder, max: Infinity, perRow: size }
}
