import { createServer, type Server } from 'node:http'
import { RACE_PATH } from '@puzzle-widgets/core/internal'
import { sql } from 'kysely'
import { Server as SocketServer } from 'socket.io'
import type { Context, RaceSocketServer } from './context.js'
import { openDatabase } from './database/open.js'
import { LIMITS } from './limits.js'
import type { Config } from './options.js'
import { randomId } from './rooms/draw.js'
import { createUpkeep, dropConnections } from './rooms/upkeep.js'
import { createCalendar } from './time/calendar.js'
import { systemClock, type Clock } from './time/clock.js'
import { serveConnections } from './transport/connections.js'
import { createLimiters } from './transport/rate-limit.js'
import { divertRacePath } from './transport/route.js'

export interface Service {
  /** Whether the database answers. */
  isHealthy(): Promise<boolean>
  close(): Promise<void>
}

export async function startService(
  host: Server,
  config: Config,
  clock: Clock = systemClock,
): Promise<Service> {
  const { database, salt } = await openDatabase(config)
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
    io,
    clock,
    limiters: createLimiters(clock),
    unreleased: [],
    dayAt: createCalendar(config.timeZone),
    wakeBy: (time) => upkeep.wakeBy(time),
  }
  const upkeep = createUpkeep(context)
  const stopServing = serveConnections(context, salt)

  async function shutDown(): Promise<void> {
    await stopServing()
    // The other instances tidy up after one that could not.
    await upkeep.stop().catch((err: unknown) => config.logger.error({ err }, 'could not sign off'))
    await io.close()
    await database.close()
  }

  try {
    const adapter = await database.openRelay?.(salt, () => dropConnections(context))
    if (adapter) io.adapter(adapter)
    await upkeep.start()
  } catch (error) {
    await shutDown()
    throw error
  }

  const restoreHost = divertRacePath(host, inner, config)
  let closing: Promise<void> | undefined
  return {
    isHealthy: () =>
      sql`select 1 from puzzle_settings`.execute(database.queries).then(
        () => true,
        () => false,
      ),
    close() {
      restoreHost()
      return (closing ??= shutDown())
    },
  }
}
