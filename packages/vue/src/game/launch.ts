import type { GameSettings } from '@puzzle-widgets/core'

/** The main button after an ending. */
export interface NextStep {
  action: string
  label: string
  run(): unknown
  /** The text that it copies, which the result shows too. */
  text?: string
}

/** What a card is told by the tile in whose dialog it stands. */
export interface Launch {
  /** A day that the player has picked. Without it, the card's own props decide. */
  date?: string
  close(): void
  /** The tile's place in its page, by which it finds the card's save. */
  place: string
  /** In place of the card's own, for the daily puzzle of a date. */
  settingsOn?(date: string): GameSettings
  /** The games whose wins make the streak on show. By default, only the card's. */
  streakGames?: readonly string[]
  nextStep?(date: string, game: string): NextStep | undefined
  /** For an ordinary game that is played as practice for another. */
  afterPractice?: NextStep
}

export interface Launched {
  launch?: Launch
}
