// What the race server and its clients say to each other. docs/race.md gives the rules.

import type { PuzzleErrorCode, PuzzleErrorDetails } from '../game/errors.js'
import type { Attempt, ContestPeriod, Leaderboard, PlayerDay, Standings } from './contest.js'
import type { RaceSettings } from './settings.js'

/** A server lets in only clients of its own version. Raise it with any change that an older peer would misread. */
export const RACE_PROTOCOL = 2

/** All of the server's routes are under it, to stay clear of a host's own. */
export const SERVER_PATH = '/puzzle-widgets'

/** The Socket.IO path. */
export const RACE_PATH = `${SERVER_PATH}/socket`

/** The limits that a client has to know. */
export const RACE_LIMITS = { players: 16, nameLength: 40, codeLength: 6, intentsPerMessage: 100 } as const

/** Sent as Socket.IO's `auth`. A guest is known by name and by a random key that their browser keeps. */
export interface Credentials {
  protocol: number
  token?: string
  guest?: { key: string; name: string }
}

/** What a racer may do. There are no hints, and no moves that the game's `race.forbids`. */
export type RaceIntent = { type: 'move'; move: unknown } | { type: 'undo' | 'redo' }

export interface Racer {
  /** Opaque, and never the host's user id. */
  id: string
  name: string
  online: boolean
  /** Has left the room, and is listed only for their part in the present race. */
  hasLeft?: true
  /** Wants the next race to start. */
  ready: boolean
  /** `waiting` is for whoever is not in the present race. `out` gave up, left or ran out of time. */
  status: 'waiting' | 'playing' | 'finished' | 'out'
  /** 0 to 100, and 100 only once finished. */
  progress: number
  /** In a daily, the rank among colleagues at the moment of the finish. */
  place?: number
  /** The server's milliseconds from the start to the finish. */
  elapsed?: number
}

interface RaceView {
  id: string
  /** Milliseconds since the start, as this was sent. Negative during the countdown. */
  clock: number
  /** The reading of `clock` at which the race ends for whoever is still playing. */
  deadline: number
  /** Absent during the countdown. */
  puzzle?: unknown
}

/** A room as all of its players see it. */
export interface RoomView {
  code: string
  /** Never falls, so that a view that arrives late can be told from a newer one. */
  revision: number
  settings: RaceSettings
  /** The date, if this is one player's attempt at a daily puzzle. */
  daily?: string
  phase: 'lobby' | 'countdown' | 'racing' | 'over'
  /** In the order of joining. */
  players: Racer[]
  /** Absent in the lobby. */
  race?: RaceView
}

/** A room, with what only one player may see. */
export interface Seat {
  room: RoomView
  you: string
  /** The player's accepted intents in the present race, or the first page of them. */
  log: RaceIntent[]
  /** How many there are in all. */
  moves: number
}

/** A connection sits in one room at a time. Taking a seat gives up watching the one before. */
export interface RaceRequests {
  create(settings: RaceSettings): Seat
  /** Also how a member gets their seat back, the daily's included. */
  join(request: { code: string }): Seat
  /**
   * Joins the team's room with this code, or makes it, so that a host can name rooms. Codes are therefore
   * unique within a team only, and any 1 to `nameLength` characters, compared in upper case, in `join` too.
   * A code that `create` gave out is an invitation, so its room is not made again, except for a connection
   * whose last room it was.
   */
  open(request: { code: string; settings: RaceSettings }): Seat
  /**
   * A race of one of these games that the player is running. Or else their latest room of the first game in
   * which they have one, and have not left it.
   */
  resume(request: { games: string[] }): Seat | null
  /** Starts today's one attempt, or returns to the current one. With `date`, it only returns to that day's. */
  daily(request: {
    game: string
    date?: string
    /** The page has counted down by itself, so the clock starts at once. */
    isCountedDown?: boolean
  }): Seat
  /** Returns to a running attempt, in the first of these games that has one. It never starts one. */
  resumeDaily(request: { games: string[] }): Seat | null
  /** Is refused as `join` would be, or with `mayOpen` as `open` would be, and changes nothing. */
  look(request: { code: string; mayOpen: boolean }): null
  leave(request: Record<string, never>): null
  /**
   * Takes this connection out of its room, so that no start waits for it. The player keeps their seat, except that
   * `forGood` gives it up if they are neither racing nor there in another window.
   */
  stepAway(request: { forGood: boolean }): null
  /** The next page of the player's log. */
  log(request: { race: string; from: number }): RaceIntent[]
  /** Allowed whenever the player is not playing, so that it also asks for a rematch. */
  ready(request: { ready: boolean }): null
  /** Takes all of the intents or none. `from` is how many the server has accepted so far. */
  play(request: { race: string; from: number; intents: RaceIntent[] }): null
  finish(request: { race: string }): { place: number; elapsed: number }
  giveUp(request: { race: string }): null
  /** Also subscribes to `scores`. */
  leaderboard(request: { game: string }): Leaderboard
  /** In one game, or in all together. Also subscribes to `scores`. */
  standings(request: { game?: string; period: ContestPeriod }): Standings
  /** How the player's daily puzzles of these games stand. */
  today(request: { games: string[] }): PlayerDay
}

export interface Welcome {
  /** The names of the games that this server races. */
  games: string[]
  /** Whom the credentials name. */
  you: string
  /** Whether the player's team is one of an organisation's. */
  hasOrg: boolean
  /** Milliseconds before a start. */
  countdown: number
}

export interface RaceEvents {
  /** The first thing that a connection hears. */
  welcome(welcome: Welcome): void
  room(room: RoomView): void
  progress(update: { race: string; player: string; progress: number }): void
  /** The room expired, or the player left it in another tab. */
  closed(room: { code: string }): void
  /** The player has moved in another window. A long batch comes without its `intents`. */
  moved(batch: { race: string; from: number; intents?: RaceIntent[] }): void
  /** One of the player's daily attempts has begun or ended. */
  attempt(attempt: Attempt): void
  /** This game's tables have changed. Watchers spread their requests over so many milliseconds. */
  scores(change: { game: string; spread: number }): void
}

/** Also the `data` of the `connect_error` with which a connection is refused. */
export interface Refusal {
  code: PuzzleErrorCode
  message: string
  details: PuzzleErrorDetails
}

/** Every request is acknowledged with one of these. */
export type RaceReply<T> = { value: T; error?: undefined } | { error: Refusal }
