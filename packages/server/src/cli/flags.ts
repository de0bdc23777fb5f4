import { parseArgs } from 'node:util'
import { integerIn, invalidOption } from '@puzzle-widgets/core/internal'
import { CAPACITY } from '../limits.js'

const DEFAULT_PORT = '4180'

export const HELP = `Usage: puzzle-widgets-server [flags]
       puzzle-widgets-server backup FILE [--data FOLDER]
       puzzle-widgets-server restore FILE [--data FOLDER]

Serves the contest, races and saved games for Puzzle Widgets. backup copies
the SQLite database, even while a server runs. restore puts a copy back.

  --port NUMBER      The port, or 0 for any free one (${DEFAULT_PORT})
  --host ADDRESS     The address to listen on (127.0.0.1)
  --data FOLDER      Where the SQLite file goes (puzzle-widgets-data)
  --guests           Let in players who give only a name
  --jwks-url URL     Accept RS256 and ES256 tokens of the provider with these keys
  --issuer TEXT      The "iss" of those tokens; needed with --jwks-url
  --audience TEXT    Their "aud"; needed with --jwks-url
  --claim NAME=OWN   The provider's own name for sub, name, team, org or admin;
                     may be repeated
  --origin URL       Let pages on this origin connect; may be repeated
  --capacity NUMBER  How many may race at once (${CAPACITY.sqlite}, or ${CAPACITY.postgres} on PostgreSQL)
  --help             Show this text

Environment:
  PUZZLE_WIDGETS_SECRET  The key of HS256 tokens; needed without --jwks-url or --guests
  DATABASE_URL           A postgres:// URL, used instead of --data
  DATABASE_DIRECT_URL    The same database without its pooler, for transaction mode
  TZ                     The time zone in which days and weeks begin`

/** `Number` alone would also take an empty text, or `1e3`. */
const digitsOf = (text: string) => (/^\d+$/.test(text) ? Number(text) : text)

function readClaim(flag: string): [name: string, source: string] {
  const [, name, source] = /^([^=]+)=(.+)$/.exec(flag) ?? []
  if (!name) throw invalidOption('--claim', flag, 'two names, such as team=department')
  return [name, source]
}

export function parseFlags(args: string[]) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: DEFAULT_PORT },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string' },
      guests: { type: 'boolean' },
      'jwks-url': { type: 'string' },
      issuer: { type: 'string' },
      audience: { type: 'string' },
      claim: { type: 'string', multiple: true },
      origin: { type: 'string', multiple: true },
      capacity: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  })
  const { port, host, origin, capacity, 'jwks-url': url, issuer, audience, claim, ...rest } = values
  // Node takes an empty host to mean every address.
  if (!host.trim()) throw invalidOption('--host', host, 'an address, such as 0.0.0.0')
  return {
    ...rest,
    host,
    origins: origin,
    // Any one of these flags asks for a provider, so that the options' check names those that are missing.
    jwks: [url, issuer, audience, claim].some((flag) => flag !== undefined)
      ? {
          url: url ?? '',
          issuer: issuer ?? '',
          audience: audience ?? '',
          claims: Object.fromEntries(claim?.map(readClaim) ?? []),
        }
      : undefined,
    port: integerIn('--port', digitsOf(port), 0, 65_535),
    capacity: capacity === undefined ? undefined : integerIn('--capacity', digitsOf(capacity), 1),
  }
}
