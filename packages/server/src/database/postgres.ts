import { Kysely, PostgresDialect } from 'kysely'
import pg from 'pg'
import type { RaceLogger } from '../options.js'
import { createRelay } from './relay.js'
import type { Database, Tables } from './schema.js'

export function openPostgres(connectionString: string, logger: RaceLogger): Database {
  // Times and counts fit a number. The override is this pool's own, since a host may share the module.
  const types = new pg.TypeOverrides()
  types.setTypeParser(pg.types.builtins.INT8, Number)
  const config: pg.PoolConfig = {
    connectionString,
    types,
    application_name: 'puzzle-widgets',
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    // An instance that hangs must not keep a room locked for the others.
    idle_in_transaction_session_timeout: 30_000,
  }
  const onError = (err: Error) => logger.warn({ err }, 'database connection failed')

  // A connection that breaks with no listener would end the process.
  function createPool(max: number): pg.Pool {
    const pool = new pg.Pool({ ...config, max })
    return pool.on('connect', (client) => client.on('error', onError)).on('error', () => {})
  }

  const queries = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: createPool(10) }) })
  // One connection publishes, so that events arrive in the order in which they were sent.
  const relay = createRelay(createPool(1), () => new pg.Client(config).on('error', onError), onError)
  return {
    queries,
    shared: true,
    openRelay: relay.open,
    async close() {
      await Promise.all([relay.close(), queries.destroy()])
    },
  }
}
