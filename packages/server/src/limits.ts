// docs/race-server.md states all of these. Times are in milliseconds.

const SECOND = 1000
const MINUTE = 60 * SECOND

export const TIMES = {
  countdown: 3 * SECOND,
  race: 60 * MINUTE,
  /** The least that the others get after the first finish. */
  afterWinner: 5 * MINUTE,
  /** How long a player who dropped out is waited for. */
  grace: 30 * SECOND,
  /** Longer than a race, so that none is cut short. */
  idle: 120 * MINUTE,
  heartbeat: 3 * SECOND,
  /** The silence after which an instance is taken for dead. */
  silence: 12 * SECOND,
}

export const LIMITS = {
  messageBytes: 64 * 1024,
  secretLength: 32,
  idLength: 200,
  movesPerRace: 10_000,
  roomsPerPlayer: 20,
  roomsPerTeam: 2000,
  dailiesPerTeam: 10_000,
  connectionsPerPlayer: 20,
  leaders: 10,
}

export interface Rate {
  burst: number
  perSecond: number
}

export const RATES = {
  play: { burst: 120, perSecond: 30 },
  /** Apart from other requests, so that following a busy team can never hold up a finish. */
  leaderboard: { burst: 30, perSecond: 2 },
  request: { burst: 60, perSecond: 3 },
  unknownCode: { burst: 20, perSecond: 0.1 },
  /** Guests can change their identity at will, so their unknown codes also count by address. */
  unknownCodeByAddress: { burst: 100, perSecond: 1 },
} satisfies Record<string, Rate>
