import { parseArgs } from 'node:util'
import { integerIn, invalidOption } from '@puzzle-widgets/core/internal'

const DEFAULT_PORT = '4180'

export const HELP = `Usage: puzzle-widgets-server [flags]

Serves races and the team leaderboard for Puzzle Widgets.

  --port NUMBER   The port, or 0 for any free one (${DEFAULT_PORT})
  --host ADDRESS  The address to listen on (127.0.0.1)
  --data FOLDER   Where the SQLite file goes (puzzle-widgets-data)
  --guests        Let in players who give only a name
  --origin URL    Let pages on this origin connect; may be repeated
  --help          Show this text

Environment:
  PUZZLE_WIDGETS_SECRET  The key that tokens are signed with; needed without --guests
  DATABASE_URL           A postgres:// URL, used instead of --data
  TZ                     The time zone in which days and weeks begin`

export function parseFlags(args: string[]) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: DEFAULT_PORT },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string' },
      guests: { type: 'boolean' },
      origin: { type: 'string', multiple: true },
      help: { type: 'boolean', short: 'h' },
    },
  })
  const { port, host, origin, ...rest } = values
  // Node takes an empty host to mean every address.
  if (!host.trim()) throw invalidOption('--host', host, 'an address, such as 0.0.0.0')
  return {
    ...rest,
    host,
    origins: origin,
    port: integerIn('--port', /^\d+$/.test(port) ? Number(port) : port, 0, 65_535),
  }
}
