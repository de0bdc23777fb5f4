import type { Announcement } from './announcements.js'
import type { Bus, Database } from './database/schema.js'
import type { Load } from './load.js'
import type { Config } from './options.js'
import type { MoveQueue } from './rooms/move-queue.js'
import type { ProgressRelay } from './rooms/progress-relay.js'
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
  moves: MoveQueue
  progress: ProgressRelay
  load: Load
  io: RaceSocketServer
  clock: Clock
  limiters: Limiters
  /** Connections that left a room while the database was away. */
  unreleased: { room: string; socket: string }[]
  dayAt(time: number): Day
  /** Makes sure that the upkeep runs no later than this. */
  wakeBy(time: number): void
}
