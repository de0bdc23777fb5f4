// The server's daily puzzles and standings, as it tells of them. docs/contest.md gives the rules.

import type { RaceSettings } from './settings.js'

/** A player's one try at a game's daily puzzle. */
export interface Attempt {
  settings: RaceSettings
  /** Today, unless the attempt began before midnight and is still running. */
  date: string
  /** `lost` was given up, or ran out of time. */
  status: 'new' | 'playing' | 'won' | 'lost'
  /** 0 to 100. */
  progress: number
  elapsed?: number
  /** Its room's, once it has begun. */
  code?: string
}

export interface PlayerDay {
  /** Today on the server. */
  date: string
  /** Milliseconds until that date ends. */
  endsIn: number
  attempts: Attempt[]
  /** For each game, the days on which the player has won its daily puzzle, as a day list. */
  wins: Record<string, string>
}

export interface Standing {
  id: string
  name: string
  /** Equal scores share a rank. */
  rank: number
  /** Milliseconds, wins or points. */
  score: number
  /** A person's team, in an organisation. */
  team?: string
  /** How many people a team's score is the average of. */
  players?: number
}

export const CONTEST_PERIODS = ['daily', 'yesterday', 'week'] as const

export type ContestPeriod = (typeof CONTEST_PERIODS)[number]

/** Each table has the leaders, and then the player's own row if it is further down. */
export interface Standings {
  you: string
  /** The id of the player's row in `teams`. */
  yourTeam: string
  endsIn: number
  /** One puzzle ranks people by time. Several rank them by points. */
  unit: 'time' | 'points'
  people: Standing[]
  /** How many people have a score. */
  count: number
  /** Empty outside an organisation. */
  teams: Standing[]
}

/** The same goes for these tables. */
export interface Leaderboard extends Pick<PlayerDay, 'date' | 'endsIn'> {
  you: string
  /** Today's, unless one from before midnight is still running. */
  attempt: 'open' | 'started' | 'used'
  /** The date on which that attempt began. */
  attemptDate?: string
  daily: Standing[]
  yesterday: Standing[]
  /** Race wins within the team. */
  week: Standing[]
  allTime: Standing[]
}
