import { Kysely, PostgresDialect } from 'kysely'
import type { Waits } from '../limits.js'
import type { RaceLogger } from '../options.js'
import { openBus } from './postgres-bus.js'
import { createLink } from './postgres-link.js'
import type { Database, Tables } from './schema.js'

const DEAF =
  'notifications from PostgreSQL do not arrive, so players hear nothing. A pooler in transaction mode drops them. ' +
  'Use session mode, or set DATABASE_DIRECT_URL (databaseDirectUrl) to the same database without the pooler'

/** Only the connection that listens uses `directUrl`. */
export function openPostgres(url: string, waits: Waits, logger: RaceLogger, directUrl = url): Database {
  const link = createLink(waits, (err) => logger.warn({ err }, 'database connection failed'))
  const openPool = (max: number) =>
    new Kysely<Tables>({ dialect: new PostgresDialect({ pool: link.createPool(url, max) }) })
  const [queries, express] = [openPool(10), openPool(1)]
  const route = { link, url: directUrl, queries, onDeaf: () => logger.error({}, DEAF) }
  return {
    queries,
    express,
    shared: true,
    openBus: (salt, listeners) => openBus(route, salt, waits, listeners),
    async close() {
      await Promise.all([queries.destroy(), express.destroy()])
      await link.closed()
    },
  }
}
