import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely'
import Libsql from 'libsql'
import type { Database, Tables } from './schema.js'

export const SQLITE_FILE = 'races.sqlite'

export function openSqlite(folder: string): Database {
  mkdirSync(folder, { recursive: true })
  const file = new Libsql(join(folder, SQLITE_FILE))
  // With these a commit survives the death of the process without waiting for the disk.
  file.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = normal')
  file.exec('pragma foreign_keys = on')

  // Kysely prepares each query anew, and libsql frees a statement only when it is garbage collected.
  const statements = new Map<string, SqliteStatement>()
  function prepare(text: string): SqliteStatement {
    const statement = statements.get(text) ?? file.prepare(text === 'begin' ? 'begin immediate' : text)
    statements.set(text, statement)
    return statement
  }

  function close(): void {
    // Leaves everything in the one file, for whoever copies it.
    file.exec('pragma wal_checkpoint(truncate)')
    statements.clear()
    file.close()
  }

  const database = {
    prepare,
    close,
    get inTransaction() {
      return file.inTransaction
    },
  }
  const queries = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) })
  return { queries, shared: false, close: () => queries.destroy() }
}
