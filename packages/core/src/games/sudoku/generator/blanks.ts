import { randomBelow, type Random } from '../../../game/random.js'
import type { Difficulty } from '../model/levels.js'
import { describeVariant, maxBeginnerBlanks } from '../model/variants.js'
import type { CheckedOptions } from './options.js'

export interface BlankRange {
  min: number
  max: number
  /** The most in any one row. */
  perRow: number
}

/** A range that suits the level. Digging stops early in it, so its start is drawn at random. */
export function blanksForLevel(level: Difficulty, options: CheckedOptions, random: Random): BlankRange {
  const { size, variant, symmetry } = options
  const { levelStarts, beginnerBlanksPerRow: perRow } = describeVariant(variant)
  const [beginner, easy, medium, harder] = levelStarts[size]
  const between = (low: number, max: number) => {
    // Symmetry may step over the last count.
    const choices = max - low + (symmetry === 'none' ? 1 : 0)
    return { min: low + randomBelow(random, choices), max, perRow: size }
  }
  if (level === 'beginner') {
    if (perRow) return { min: beginner, max: beginner, perRow }
    return between(beginner, maxBeginnerBlanks(options))
  }
  if (level === 'easy') return between(easy, medium - 1)
  return { min: level === 'medium' ? medium : harder, max: Infinity, perRow: size }
}
