import { createServer, type Server } from 'node:http'
import { RACE_PATH } from '@puzzle-widgets/core/internal/race'
import { Server as SocketServer } from 'socket.io'
import type { Announcement } from './announcements.js'
import { deliver, forgetScores } from './announcing.js'
import { createCache } from './cache.js'
import type { Context } from './context.js'
import { createGroupQueue } from './database/group-queue.js'
import { openDatabase } from './database/open.js'
import { createHealthCheck } from './health.js'
import { createApi } from './http/api.js'
import { LIMITS, TIMES, WAITS, type Waits } from './limits.js'
import { createLoad } from './load.js'
import type { Config } from './options.js'
import { createPace } from './pace.js'
import { createGenerator } from './puzzles/generator.js'
import { randomId } from './random-id.js'
import { commitMoves } from './rooms/playing.js'
import { createProgressRelay } from './rooms/progress-relay.js'
import { createUpkeep, dropConnections } from './rooms/upkeep.js'
import { commitChanges } from './saves/changes.js'
import { createScoresRelay } from './scores/scores-relay.js'
import { createSignIn } from './sign-in/identity.js'
import { createCalendar } from './time/calendar.js'
import { systemClock, type Clock } from './time/clock.js'
import { serveConnections } from './transport/connections.js'
import { createLimiters } from './transport/rate-limit.js'
import { divertPaths } from './transport/route.js'
import { roomChannel, type RaceSocketServer } from './transport/socket.js'

export interface Service {
  /** Whether a move would be stored and heard. It answers promptly, whatever the database does. */
  isHealthy(): Promise<boolean>
  close(): Promise<void>
}

export async function startService(
  host: Server,
  config: Config,
  clock: Clock = systemClock,
  waits: Waits = WAITS,
): Promise<Service> {
  const { database, salt } = await openDatabase(config, waits)
  // Socket.IO rewires and closes the server that it is given, so it gets one that never listens.
  const inner = createServer()
  const io: RaceSocketServer = new SocketServer(inner, {
    path: RACE_PATH,
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    // A player whose network vanishes shows as offline within the sum of these.
    pingInterval: 10_000,
    pingTimeout: 20_000,
    // Only allowed origins get this far.
    cors: { origin: true },
  })
  const context: Context = {
    instance: randomId(),
    config,
    database,
    moves: createGroupQueue((group) => commitMoves(context, group), database.shared),
    saves: createGroupQueue((group) => commitChanges(context, group), database.shared),
    progress: createProgressRelay((room, update) => io.to(roomChannel(room)).emit('progress', update)),
    load: createLoad(config, clock, (room) => io.sockets.adapter.rooms.get(roomChannel(room))?.size ?? 0),
    tellScores: createScoresRelay(io),
    signIn: createSignIn(config, salt, clock),
    generator: createGenerator(),
    pace: { sockets: createPace(waits.rest), http: createPace(waits.rest) },
    caches: {
      boards: createCache(clock, TIMES.keptBoard),
      dailyPuzzles: createCache(clock, TIMES.keptDay),
      days: createCache(clock, TIMES.keptDay),
      regulars: createCache(clock, TIMES.keptDay),
    },
    starting: new Set(),
    io,
    clock,
    limiters: createLimiters(clock),
    unreleased: [],
    dayAt: createCalendar(config.timeZone),
    wakeBy: (time) => upkeep.wakeBy(time),
  }
  const upkeep = createUpkeep(context)
  const stopServing = serveConnections(context)
  const api = createApi(context)

  async function shutDown(): Promise<void> {
    await Promise.all([stopServing(), api.stop()])
    // The other instances tidy up after one that could not.
    await upkeep.stop().catch((err: unknown) => config.logger.error({ err }, 'could not sign off'))
    await context.generator.close()
    await io.close()
    await context.bus?.close()
    await database.close()
  }

  try {
    context.bus = await database.openBus?.<Announcement>(salt, {
      onMessage: (announcement) => deliver(context, announcement),
      onGap() {
        forgetScores(context)
        dropConnections(context)
      },
      onError: (err) => config.logger.warn({ err }, 'cannot hear the database'),
    })
    await upkeep.start()
  } catch (error) {
    await shutDown()
    throw error
  }

  const restoreHost = divertPaths(host, inner, api.handle, config)
  let closing: Promise<void> | undefined
  return {
    isHealthy: createHealthCheck(context, waits),
    close() {
      restoreHost()
      return (closing ??= shutDown())
    },
  }
}
