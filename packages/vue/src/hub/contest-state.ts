import type { GameSettings } from '@puzzle-widgets/core'
import type { DailyStanding } from '@puzzle-widgets/core/internal/saves'

/** What a hub is told of its server's puzzles. `contest/` has the code, which only a hub with a server downloads. */
export interface Contest {
  /** Today on the server. It is absent until the server has answered. */
  readonly date?: string
  /** Why the puzzles cannot be played just now. */
  readonly trouble?: string
  /** Whether the token names somebody else than `user-id` does. */
  readonly isStranger: boolean
  /** The numbers of the days on which the player has won any of the hub's games there. */
  readonly wonDays: readonly number[]
  /** False for a game that the server is known not to have. */
  offers(game: string): boolean
  canOpen(game: string): boolean
  standingOf(game: string): DailyStanding | undefined
  settingsOf(game: string): GameSettings | undefined
  showStandings(): void
  retry(): void
}
