import type { Announcement } from './announcements.js'
import type { Cache } from './cache.js'
import type { GroupQueue } from './database/group-queue.js'
import type { Bus, Database } from './database/schema.js'
import type { Load } from './load.js'
import type { Config } from './options.js'
import type { Pace } from './pace.js'
import type { Generator } from './puzzles/generator.js'
import type { Board, Play } from './rooms/play.js'
import type { ProgressRelay } from './rooms/progress-relay.js'
import type { QueuedChange } from './saves/store-change.js'
import type { DayTables } from './scores/ranking.js'
import type { ScoresRelay } from './scores/scores-relay.js'
import type { SignIn } from './sign-in/identity.js'
import type { Day } from './time/calendar.js'
import type { Clock } from './time/clock.js'
import type { Limiters } from './transport/rate-limit.js'
import type { RaceSocketServer } from './transport/socket.js'

/** What one running instance has. */
export interface Context {
  instance: string
  config: Config
  database: Database
  /** Present if the database is shared. */
  bus?: Bus<Announcement>
  moves: GroupQueue<Play>
  saves: GroupQueue<QueuedChange>
  progress: ProgressRelay
  tellScores: ScoresRelay
  load: Load
  signIn: SignIn
  generator: Generator
  /** Apart, so that a long listing of the store never holds up the same player's race. */
  pace: { sockets: Pace; http: Pace }
  /** The database has the last word on all of these. */
  caches: {
    boards: Cache<Board>
    dailyPuzzles: Cache<Promise<unknown>>
    days: Cache<Promise<DayTables>>
    regulars: Cache<Promise<Map<string, number>>>
  }
  /** The rooms whose next puzzle this instance is drawing. */
  starting: Set<string>
  io: RaceSocketServer
  clock: Clock
  limiters: Limiters
  /** Connections that left a room while the database was away. */
  unreleased: { room: string; socket: string }[]
  dayAt(time: number): Day
  /** Makes sure that the upkeep runs no later than this. */
  wakeBy(time: number): void
}
