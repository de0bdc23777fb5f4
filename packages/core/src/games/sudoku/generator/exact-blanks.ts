import { PuzzleError } from '../../../game/errors.js'
import { describeVariant, maxBeginnerBlanks } from '../model/variants.js'
import type { BlankRange } from './blanks.js'
import type { CheckedOptions } from './options.js'

export function unreachableBlanks(blanks: number, reason: string): PuzzleError {
  const message = `No puzzle with ${blanks} blanks can be made: ${reason}.`
  return new PuzzleError('unreachable-blanks', message, { option: 'blanks', count: blanks })
}

/** Refuses at once the counts that no search could reach. */
export function exactBlanks(blanks: number, options: CheckedOptions): BlankRange {
  const { size, variant, symmetry, difficulty } = options
  const clues = describeVariant(variant).fewestClues(size)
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
