// docs/race-server.md states these. Times are in milliseconds.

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
  /** How long an invitation to a room that has closed is known for one. */
  drawnCode: 90 * 24 * 60 * MINUTE,
  /** Moves that wait longer than this for their commit are late. */
  late: 150,
  /** An instance whose moves are all late for this long takes no new races, until this long after. */
  strain: 2 * SECOND,
  /** How long the health check's answer is reused. */
  probe: SECOND / 2,
  /** How long a failed commit of moves counts against health, if none succeeds. */
  failure: 5 * SECOND,
  /** How long a token is taken without a new check of its signature. */
  checkedToken: MINUTE,
  /** How long a board stays in memory after its last move. */
  keptBoard: 10 * MINUTE,
  /** How long a day's puzzles and tables do. The week's standings need a day for a week. */
  keptDay: 7 * 24 * 60 * MINUTE,
}

/** How long the database is waited for. Unlike `TIMES`, these pass in real time also in tests. */
export const WAITS = {
  /** For a statement, or a lock that it needs. */
  statement: 3 * SECOND,
  /** For any sign of life from PostgreSQL. */
  answer: 4 * SECOND,
  /** For a free connection. A client waits as long for its reply. */
  turn: 10 * SECOND,
  /** Between checks of the connection that listens. */
  ping: SECOND,
  health: SECOND,
  /** For a statement of a migration, which may have years of results to go through. */
  migration: 10 * MINUTE,
  /** For a server that is stopping to let go of the SQLite folder. */
  folder: 2 * SECOND,
  /** What a player waits for each millisecond of work beyond a burst, while the server is fully busy. */
  rest: 100,
}

export type Waits = typeof WAITS

/** The players who may be racing on one instance. */
export const CAPACITY = { sqlite: 1500, postgres: 750 }

export const LIMITS = {
  messageBytes: 64 * 1024,
  secretLength: 32,
  idLength: 200,
  movesPerRace: 10_000,
  moveBytes: 1000,
  roomsPerPlayer: 20,
  roomsPerTeam: 2000,
  dailiesPerTeam: 10_000,
  connectionsPerPlayer: 20,
  requestsInHand: 300,
  leaders: 10,
  /** Whoever has solved a daily puzzle within so many days counts towards their team's size. */
  regularDays: 14,

  bodyBytes: 256 * 1024,
  callsInHand: 100,
  keyLength: 1000,
  keysPerRequest: 100,
  bytesPerUser: 50_000_000,
  resultsPerPage: 500,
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
  connection: { burst: 60, perSecond: 1 },
  /** The store and administration. */
  http: { burst: 600, perSecond: 50 },
  unknownCode: { burst: 20, perSecond: 0.1 },
  /** Guests can change their identity at will, so their unknown codes also count by address. */
  unknownCodeByAddress: { burst: 100, perSecond: 1 },
} satisfies Record<string, Rate>
