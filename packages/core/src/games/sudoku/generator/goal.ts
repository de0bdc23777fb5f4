import { PuzzleError } from '../../../game/errors.js'
import { oneOf } from '../../../game/options.js'
import type { Ladder } from '../logic/climb.js'
import { DIFFICULTIES, isOfLevel, MAX_RATING, type Difficulty } from '../model/levels.js'
import type { BlankRange } from './blanks.js'
import { availableDifficulties, type CheckedOptions } from './options.js'

/** The puzzle to be made. */
export interface Goal {
  blanks: BlankRange
  /** The start of the ladder. These rungs must finish the puzzle. */
  ladder: Ladder
  /** The puzzle's rating must be at least this. */
  minRating: number
  /** The puzzle must need this. */
  technique?: string
}

/** The levels at which one of these rungs can be a puzzle's hardest. */
export const levelsOn = (rungs: Ladder): Difficulty[] =>
  DIFFICULTIES.filter((level) => rungs.some(({ rating }) => isOfLevel(rating, level)))

/** `blanksFor` is asked only once the level is known to be possible. */
export function levelGoal(
  options: CheckedOptions,
  ladder: Ladder,
  blanksFor: (level: Difficulty) => BlankRange,
): Goal {
  const { size, variant, difficulty: level = 'easy' } = options
  const levels = availableDifficulties(options)
  if (!levels.includes(level)) {
    const expected = levels.join(', ')
    const message = `A ${size}×${size} ${variant} puzzle cannot be ${level}. Its levels are: ${expected}.`
    throw new PuzzleError('unavailable-level', message, { option: 'difficulty', value: level, expected })
  }
  oneOf('difficulty', level, levelsOn(ladder))
  const [easiest] = ladder.filter(({ rating }) => isOfLevel(rating, level))
  return {
    blanks: blanksFor(level),
    ladder: ladder.filter(({ rating }) => rating <= MAX_RATING[level]),
    minRating: level === 'beginner' ? 0 : easiest.rating,
  }
}
