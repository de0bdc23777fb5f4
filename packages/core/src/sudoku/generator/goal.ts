import { PuzzleError } from '../../game/errors.js'
import type { Random } from '../../game/random.js'
import { availableDifficulties } from '../levels.js'
import { MAX_RATING } from '../techniques/levels.js'
import type { Ladder } from '../techniques/rung.js'
import { DIFFICULTIES, type Difficulty } from '../types.js'
import { blanksForLevel, exactBlanks, type BlankRange } from './blanks.js'
import type { CheckedOptions } from './options.js'

/** The puzzle to be made. */
export interface Goal {
  blanks: BlankRange
  /** The start of the ladder. These rungs must finish the puzzle. */
  ladder: Ladder
  /** The puzzle's rating must be at least this. */
  minRating: number
  /** The puzzle must need this. */
  technique?: CheckedOptions['technique']
}

/** The rungs that can be the hardest of a puzzle at this level. */
export function rungsOfLevel(ladder: Ladder, level: Difficulty): Ladder {
  const below =
    level === 'beginner' || level === 'easy' ? 0 : MAX_RATING[DIFFICULTIES[DIFFICULTIES.indexOf(level) - 1]]
  return ladder.filter(({ rating }) => rating > below && rating <= MAX_RATING[level])
}

export function levelGoal(options: CheckedOptions, ladder: Ladder, random: Random): Goal {
  const { size, variant, blanks, difficulty } = options
  if (blanks !== undefined && !difficulty)
    return { blanks: exactBlanks(blanks, options), ladder, minRating: 0 }

  const level = difficulty ?? 'easy'
  const levels = availableDifficulties(options)
  if (!levels.includes(level)) {
    const expected = levels.join(', ')
    const message = `A ${size}×${size} ${variant} puzzle cannot be ${level}. Its levels are: ${expected}.`
    throw new PuzzleError('unavailable-level', message, { option: 'difficulty', value: level, expected })
  }
  return {
    blanks: blanks === undefined ? blanksForLevel(level, options, random) : exactBlanks(blanks, options),
    ladder: ladder.filter(({ rating }) => rating <= MAX_RATING[level]),
    minRating: level === 'beginner' ? 0 : rungsOfLevel(ladder, level)[0].rating,
  }
}
