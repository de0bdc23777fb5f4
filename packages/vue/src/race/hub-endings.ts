// The server's daily puzzle is one attempt in a hub and in a leaderboard, and after a reload the leaderboard shows it unasked.
// Only a hub has `end`, `submit` and records, so a leaderboard hands it the ending.

import type { RaceCompleteEvent } from './options.js'
import type { Race } from './useRace.js'

/** Without `finish`, the player gave up. Returns whether the attempt is this hub's. */
type EndingTaker = (race: Race, finish?: RaceCompleteEvent) => boolean

/** One for each hub on the page that has a server. */
export const endingTakers = new Set<EndingTaker>()

export const handEndingToHub: EndingTaker = (race, finish) =>
  [...endingTakers].some((takes) => takes(race, finish))
