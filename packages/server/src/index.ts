import type { Server } from 'node:http'
import { checkOptions, type RaceServerOptions } from './options.js'
import { startService } from './service.js'

export type { RaceLogger, RaceServerOptions } from './options.js'
export type { JwksOptions } from './sign-in/jwks-options.js'

export interface RaceServer {
  /** Finishes the requests in hand, drops the players and closes the database. The HTTP server stays up. */
  close(): Promise<void>
}

/** Serves races, the contest and saves under `/puzzle-widgets/` on an HTTP or HTTPS server, and leaves its other paths alone. */
export async function attachRaceServer(server: Server, options: RaceServerOptions = {}): Promise<RaceServer> {
  const { close } = await startService(server, checkOptions(options))
  return { close }
}
