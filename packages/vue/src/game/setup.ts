import type { Difficulty, Seed } from '@puzzle-widgets/core'
import type { SavedSetup } from '@puzzle-widgets/core/internal/saves'

/** One puzzle, with whatever else belongs to one game of it. It is stored with the game. */
export interface Setup<Puzzle> extends SavedSetup {
  puzzle: Puzzle
  difficulty?: Difficulty
  /** It is the host's `puzzle`. */
  given?: boolean
  /** The strength of the bot that it is played against. */
  opponent?: string
  /** The bot has finished first, so there is no changing it for another. Saves store it under this name. */
  outrun?: boolean
}

/** The first game uses the seed itself, and each later one a seed derived from it. */
export const seedAt = (seed: Seed | undefined, index: number) =>
  seed === undefined || index === 0 ? seed : `${seed}:${index}`
