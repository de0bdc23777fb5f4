import { DIFFICULTIES, type Difficulty } from '../../../game/settings.js'

export { DIFFICULTIES, type Difficulty }

/** The highest rating of each level. Beginner and easy differ only in their blanks. */
export const MAX_RATING: Readonly<Record<Difficulty, number>> = {
  beginner: 1.2,
  easy: 1.2,
  medium: 2.3,
  hard: 4.0,
  expert: 6.4,
  master: Infinity,
}

/** Whether a puzzle whose hardest step has this rating can be of the level. */
export function isOfLevel(rating: number, level: Difficulty): boolean {
  const ceiling = MAX_RATING[level]
  // Beginner and easy share a ceiling, so neither has a floor.
  const floor =
    ceiling > MAX_RATING.easy ? MAX_RATING[DIFFICULTIES[DIFFICULTIES.indexOf(level) - 1]] : -Infinity
  return rating > floor && rating <= ceiling
}
