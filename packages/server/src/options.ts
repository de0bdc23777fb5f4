import { PuzzleError, type GameDefinition } from '@puzzle-widgets/core'
import { GAMES, integerIn, invalidOption, oneOf } from '@puzzle-widgets/core/internal'
import { pino } from 'pino'
import { checkGames } from './games.js'
import { CAPACITY, LIMITS, TIMES } from './limits.js'
import { checkJwks, type JwksOptions } from './sign-in/jwks-options.js'

/** The part of a pino logger that the server uses. `console` fits too. */
export interface RaceLogger {
  info(fields: object, message: string): void
  warn(fields: object, message: string): void
  error(fields: object, message: string): void
}

export interface RaceServerOptions {
  /** The games to race. One without `race` is passed over. Defaults to every game of core. */
  games?: readonly GameDefinition[]
  /** The key that tokens are signed with, of 32 characters or more. Defaults to `PUZZLE_WIDGETS_SECRET`. */
  secret?: string
  /** An identity provider whose tokens are accepted, besides those signed with the secret. */
  jwks?: JwksOptions
  /** Lets in players who give only a name. They form one team of their own. */
  guests?: boolean
  /** The origins, besides the server's own, whose pages may connect, such as `https://admin.example.com`. */
  origins?: readonly string[]
  /** The folder of the SQLite file. Defaults to `puzzle-widgets-data`. */
  data?: string
  /** A `postgres://` URL, used instead of `data`. Instances with the same one share their rooms. */
  databaseUrl?: string
  /** The same database without its pooler, for the one connection that listens. Transaction mode needs it. */
  databaseDirectUrl?: string
  /** Where days and weeks begin, such as `Asia/Shanghai`. Defaults to the process's zone. */
  timeZone?: string
  /** Milliseconds from everybody being ready to the start. Defaults to 3000. */
  countdown?: number
  /** With this many players racing here, new races are refused. Defaults to 1500, or 750 on PostgreSQL. */
  capacity?: number
  /** Defaults to JSON lines on standard output. */
  logger?: RaceLogger
}

export const DEFAULT_DATA = 'puzzle-widgets-data'

export type Config = ReturnType<typeof checkOptions>

const refuse = (option: string, message: string) => new PuzzleError('invalid-option', message, { option })

function checkSecret(secret: unknown, hasOtherSignIn: boolean): string | undefined {
  if (secret === undefined) {
    if (hasOtherSignIn) return undefined
    throw refuse('secret', 'Nobody could sign in. Set PUZZLE_WIDGETS_SECRET or a JWKS URL, or allow guests.')
  }
  if (typeof secret === 'string' && secret.length >= LIMITS.secretLength) return secret
  throw refuse(
    'secret',
    `The secret (PUZZLE_WIDGETS_SECRET) needs ${LIMITS.secretLength} characters or more.`,
  )
}

function checkOrigin(origin: string): string {
  const url = URL.canParse(origin) ? new URL(origin) : undefined
  if (url?.host && !url.host.includes('*')) {
    // Not `url.origin`, which is "null" for the schemes of desktop and mobile shells.
    const bare = `${url.protocol}//${url.host}`
    if (url.href === bare || url.href === `${bare}/`) return bare
  }
  throw invalidOption('origin', origin, 'a scheme and a host with no path, such as https://admin.example.com')
}

function checkTimeZone(timeZone: string | undefined): string | undefined {
  try {
    new Intl.DateTimeFormat('en', { timeZone })
    return timeZone
  } catch {
    throw invalidOption('timeZone', timeZone, 'an IANA time zone, such as Asia/Shanghai')
  }
}

function checkDirectUrl({ databaseUrl, databaseDirectUrl: url }: RaceServerOptions): string | undefined {
  if (url === undefined || (databaseUrl && /^postgres(ql)?:\/\//.test(url))) return url
  const fault = databaseUrl ? 'must begin with postgres://' : 'needs a database URL (DATABASE_URL) too'
  throw refuse('databaseDirectUrl', `The direct URL (DATABASE_DIRECT_URL) ${fault}.`)
}

export function checkOptions(options: RaceServerOptions) {
  const { origins = [], data = DEFAULT_DATA, databaseUrl } = options
  const guests = oneOf('guests', options.guests ?? false, [true, false])
  if (!Array.isArray(origins)) throw invalidOption('origins', origins, 'an array')
  if (typeof data !== 'string' || !data) throw invalidOption('data', data, 'the path of a folder')
  // The URL may hold a password, so it is never quoted.
  if (databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw refuse('databaseUrl', 'The database URL (DATABASE_URL) must begin with postgres://.')
  }
  const jwks = options.jwks === undefined ? undefined : checkJwks(options.jwks)
  const logger: RaceLogger = options.logger ?? pino()
  return {
    guests,
    jwks,
    data,
    databaseUrl,
    databaseDirectUrl: checkDirectUrl(options),
    logger,
    games: checkGames(options.games ?? GAMES),
    origins: origins.map(checkOrigin),
    timeZone: checkTimeZone(options.timeZone),
    countdown: integerIn('countdown', options.countdown ?? TIMES.countdown, 0, 60_000),
    capacity: integerIn('capacity', options.capacity ?? CAPACITY[databaseUrl ? 'postgres' : 'sqlite'], 1),
    secret: checkSecret(options.secret ?? (process.env.PUZZLE_WIDGETS_SECRET || undefined), guests || !!jwks),
  }
}
