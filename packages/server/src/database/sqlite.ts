import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Kysely, SqliteDialect, SqliteDriver } from 'kysely'
import type { DatabaseConnection, SqliteDatabase, SqliteStatement } from 'kysely'
import Libsql from 'libsql'
import type { Waits } from '../limits.js'
import type { Database, Tables } from './schema.js'

export const SQLITE_FILE = 'races.sqlite'
export const LOCK_FILE = 'races.lock'
const RETRY_GAP = 10
const FOLDER_TAKEN = 'another race server is using it. To share rooms, use PostgreSQL.'

const isBusy = (error: unknown) => String((error as { code?: unknown })?.code).startsWith('SQLITE_BUSY')

/** SQLite's own way to wait for a lock would stop the whole process meanwhile. */
async function whenFree<T>(deadline: number, call: () => T | Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await call()
    } catch (error) {
      if (!isBusy(error) || performance.now() >= deadline) throw error
    }
    await sleep(RETRY_GAP)
  }
}

/** Returns a function that lets go. The lock is the system's, so it cannot outlast a killed server. */
export async function lockFolder(folder: string, wait: number, refusal: string): Promise<() => void> {
  const lock = new Libsql(join(folder, LOCK_FILE))
  try {
    await whenFree(performance.now() + wait, () => lock.exec('pragma journal_mode = off; begin immediate'))
  } catch (error) {
    lock.close()
    if (!isBusy(error)) throw error
    throw new Error(refusal, { cause: error })
  }
  return () => lock.close()
}

/** The wait counts from the asking, so that calls which queue behind a locked file do not each wait anew. */
function patientDialect(database: SqliteDatabase, wait: number): SqliteDialect {
  class Driver extends SqliteDriver {
    override async acquireConnection(): Promise<DatabaseConnection> {
      const deadline = performance.now() + wait
      const connection = await super.acquireConnection()
      return {
        executeQuery: (query) => whenFree(deadline, () => connection.executeQuery(query)),
        streamQuery: (...values) => connection.streamQuery(...values),
      }
    }
  }
  return Object.assign(new SqliteDialect({ database }), { createDriver: () => new Driver({ database }) })
}

async function openFile(folder: string, wait: number): Promise<SqliteDatabase> {
  const file = new Libsql(join(folder, SQLITE_FILE))
  // A commit waits for the disk, so what was acknowledged survives a power cut. Grouping writes makes that cheap.
  const settings = 'pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on'
  await whenFree(performance.now() + wait, () => file.exec(settings))
  // Room for the pages that the running races write to, so that a move reads nothing from the file.
  file.exec('pragma cache_size = -16000; pragma wal_autocheckpoint = 4000')

  // A prepared write that finds the file locked is never reset by libsql, and fails every later commit.
  // So the lock is always taken by `exec`, which leaves nothing behind.
  function compile(text: string): SqliteStatement {
    const statement = file.prepare(text)
    const writeAlone = file.transaction((values: readonly unknown[]) => statement.run(values))
    return {
      reader: statement.reader,
      all: (values) => statement.all(values),
      iterate: (values) => statement.iterate(values),
      run(values) {
        if (text !== 'begin') return file.inTransaction ? statement.run(values) : writeAlone.immediate(values)
        file.exec('begin immediate')
        return { changes: 0, lastInsertRowid: 0 }
      },
    }
  }

  // Kysely prepares each query anew, and libsql frees a statement only when it is garbage collected.
  const statements = new Map<string, SqliteStatement>()
  return {
    prepare(text) {
      const statement = statements.get(text) ?? compile(text)
      statements.set(text, statement)
      return statement
    },
    close() {
      try {
        // Leaves everything in the one file, for whoever copies it.
        file.exec('pragma wal_checkpoint(truncate)')
      } finally {
        statements.clear()
        file.close()
      }
    },
    get inTransaction() {
      return file.inTransaction
    },
  }
}

export async function openSqlite(folder: string, waits: Waits): Promise<Database> {
  mkdirSync(folder, { recursive: true })
  const unlock = await lockFolder(folder, waits.folder, FOLDER_TAKEN)
  try {
    const dialect = patientDialect(await openFile(folder, waits.statement), waits.statement)
    const queries = new Kysely<Tables>({ dialect })
    return { queries, express: queries, shared: false, close: () => queries.destroy().finally(unlock) }
  } catch (error) {
    unlock()
    throw error
  }
}
