import { resolve } from 'node:path'
import { sql } from 'kysely'
import type { Waits } from '../limits.js'
import type { Config } from '../options.js'
import { migrate } from './migrate.js'
import type { Database } from './schema.js'

/** Opens and migrates the database. Only the driver in use is loaded, since SQLite's is native code. */
export async function openDatabase({ databaseUrl, databaseDirectUrl, data, logger }: Config, waits: Waits) {
  let database: Database | undefined
  try {
    if (!databaseUrl) {
      database = await (await import('./sqlite.js')).openSqlite(data, waits)
      return { database, salt: await migrate(database) }
    }
    const { openPostgres } = await import('./postgres.js')
    database = openPostgres(databaseUrl, waits, logger, databaseDirectUrl)
    // A database that does not answer is found out quickly. Only then does the migration get its long wait.
    await sql`select 1`.execute(database.queries)
    const patient = openPostgres(
      databaseUrl,
      { ...waits, statement: waits.migration, answer: waits.migration },
      logger,
    )
    return { database, salt: await migrate(patient).finally(patient.close) }
  } catch (cause) {
    await database?.close().catch(() => {})
    const name = databaseUrl ? 'the PostgreSQL database' : `the database in ${resolve(data)}`
    // A host name with several addresses fails with one error for each, and no message of its own.
    const reason: unknown = cause instanceof AggregateError ? cause.errors[0] : cause
    throw new Error(`Cannot open ${name}: ${reason instanceof Error ? reason.message : reason}`, { cause })
  }
}
