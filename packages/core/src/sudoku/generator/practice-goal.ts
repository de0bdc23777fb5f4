import { PuzzleError } from '../../game/errors.js'
import { invalidOption, oneOf } from '../../game/options.js'
import type { Random } from '../../game/random.js'
import { availableTechniques } from '../practice.js'
import type { Ladder } from '../techniques/rung.js'
import { TECHNIQUES } from '../techniques/step.js'
import { DIFFICULTIES, type Difficulty } from '../types.js'
import { blanksForLevel, exactBlanks, type BlankRange } from './blanks.js'
import { rungsOfLevel, type Goal } from './goal.js'
import type { CheckedOptions } from './options.js'

function blanksForPractice(level: Difficulty, options: CheckedOptions, random: Random): BlankRange {
  const { size, variant, symmetry, blanks, technique } = options
  if (blanks !== undefined) return exactBlanks(blanks, options)
  if (technique !== 'full-house') return blanksForLevel(level, options, random)
  // Each full house completes a unit, so there must be fewer blanks than units.
  const min = variant === 'latin' || symmetry !== 'none' ? size : 2 * size - 2
  return { min, max: min + 1, perRow: size }
}

export function practiceGoal(options: CheckedOptions, ladder: Ladder, random: Random): Goal {
  const { size, variant, difficulty } = options
  const technique = oneOf('technique', options.technique, TECHNIQUES)
  const offered = availableTechniques(options)
  if (!offered.includes(technique)) {
    const message = `Too few ${size}×${size} ${variant} puzzles need ${technique} for one to be made.`
    const details = { option: 'technique', value: technique, expected: offered.join(', ') }
    throw new PuzzleError('unavailable-technique', message, details)
  }

  const rungsAt = (level: Difficulty) =>
    rungsOfLevel(ladder, level).filter((rung) => rung.technique === technique)
  const levels = DIFFICULTIES.filter((level) => rungsAt(level).length > 0)
  const level = difficulty ?? (technique === 'hidden-single' ? 'easy' : levels[0])
  if (!levels.includes(level)) throw invalidOption('difficulty', level, levels.join(', '))
  const [rung] = rungsAt(level)
  return {
    blanks: blanksForPractice(level, options, random),
    ladder: ladder.slice(0, ladder.indexOf(rung) + 1),
    minRating: rung.rating,
    technique,
  }
}
