import { PuzzleError } from '../../../game/errors.js'
import { oneOf } from '../../../game/options.js'
import type { Random } from '../../../game/random.js'
import { techniquesOn, type Ladder } from '../logic/climb.js'
import type { TechniqueDescriptor } from '../logic/techniques/technique.js'
import { isOfLevel, type Difficulty } from '../model/levels.js'
import { blanksForLevel, type BlankRange } from './blanks.js'
import { exactBlanks } from './exact-blanks.js'
import { levelsOn, type Goal } from './goal.js'
import { checkShape, type CheckedOptions, type SudokuShape } from './options.js'

/** Those of a ladder's techniques for which a practice puzzle can be made, easiest first. */
export function practisableOn<Name extends string>(ladder: Ladder<Name>, shape: SudokuShape): Name[] {
  const { size, variant, isSymmetric } = checkShape(shape)
  return techniquesOn(
    ladder.filter(
      ({ technique: { practice } }) =>
        practice?.sizes[variant]?.includes(size) &&
        !(isSymmetric && practice.rareIfSymmetric?.[variant]?.includes(size)),
    ),
  )
}

function blanksForPractice(
  { practice }: TechniqueDescriptor,
  level: Difficulty,
  options: CheckedOptions,
  random: Random,
): BlankRange {
  if (options.blanks !== undefined) return exactBlanks(options.blanks, options)
  const min = practice?.blanks?.(options, options.symmetry !== 'none')
  return min === undefined
    ? blanksForLevel(level, options, random)
    : { min, max: min + 1, perRow: options.size }
}

export function practiceGoal(options: CheckedOptions, ladder: Ladder, random: Random): Goal {
  const { size, variant, difficulty } = options
  const name = oneOf('technique', options.technique, techniquesOn(ladder))
  const offered = practisableOn(ladder, options)
  if (!offered.includes(name)) {
    const message = `Too few ${size}×${size} ${variant} puzzles need ${name} for one to be made.`
    const details = { option: 'technique', value: name, expected: offered.join(', ') }
    throw new PuzzleError('unavailable-technique', message, details)
  }

  const rungs = ladder.filter(({ technique }) => technique.name === name)
  const [{ technique }] = rungs
  const levels = levelsOn(rungs)
  const level = oneOf('difficulty', difficulty ?? technique.practice?.level ?? levels[0], levels)
  const [rung] = rungs.filter(({ rating }) => isOfLevel(rating, level))
  return {
    blanks: blanksForPractice(technique, level, options, random),
    ladder: ladder.slice(0, ladder.indexOf(rung) + 1),
    minRating: rung.rating,
    technique: name,
  }
}
