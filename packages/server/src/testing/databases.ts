// Free of any test runner, since the browser's tests use it too.
import { randomBytes } from 'node:crypto'
import { mkdtempSync, readFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Libsql from 'libsql'
import pg from 'pg'
import { SQLITE_FILE } from '../database/sqlite.js'

export type Backend = 'SQLite' | 'PostgreSQL'

export interface Storage {
  options: { data: string; databaseUrl?: string }
  /** Runs statements behind the server's back. */
  execute(statements: string): Promise<void>
  /** Every row of every table, as text. */
  dump(): Promise<string>
  /** Keeps the server from changing its rooms, or on PostgreSQL just one, until the returned function is called. */
  lock(code?: string): Promise<() => Promise<void>>
  remove(): Promise<void>
}

export const POSTGRES_URL = process.env.TEST_DATABASE_URL

async function dumpTables(select: (query: string) => Promise<object[]>, namesQuery: string): Promise<string> {
  const lines: string[] = []
  for (const [table] of (await select(namesQuery)).map(Object.values))
    for (const row of await select(`select * from ${table}`)) lines.push(`${table} ${JSON.stringify(row)}`)
  return lines.sort().join('\n')
}

/** An empty folder or schema. */
export async function makeStorage(backend: Backend): Promise<Storage> {
  const data = mkdtempSync(join(tmpdir(), 'puzzle-widgets-'))
  const removeFolder = () => rm(data, { recursive: true, force: true })
  if (backend === 'SQLite') {
    const execute = async (statements: string) => {
      const file = new Libsql(join(data, SQLITE_FILE))
      file.exec(`pragma busy_timeout = 60000; ${statements}`)
      file.close()
    }
    const lock = async () => {
      const file = new Libsql(join(data, SQLITE_FILE))
      file.exec('pragma busy_timeout = 60000; begin immediate')
      return async () => void file.close()
    }
    const select = async (query: string) => {
      const file = new Libsql(join(data, SQLITE_FILE))
      const rows = file.prepare(query).all() as object[]
      file.close()
      return rows
    }
    const dump = () => dumpTables(select, "select name from sqlite_master where type = 'table'")
    return { options: { data }, execute, dump, lock, remove: removeFolder }
  }

  const schema = `test_${randomBytes(8).toString('hex')}`
  const url = new URL(POSTGRES_URL ?? '')
  url.searchParams.set('options', `-c search_path=${schema}`)
  url.searchParams.set('application_name', schema)
  const client = new pg.Client(url.href)
  await client.connect()
  const execute = async (statements: string) => void (await client.query(statements))
  await execute(`create schema ${schema}`)
  const remove = () =>
    execute(`drop schema ${schema} cascade`)
      .finally(() => client.end())
      .finally(removeFolder)
  const lock = async (code = '%') => {
    await execute(`begin; select 1 from puzzle_rooms where code like '${code}' for update`)
    return () => execute('commit')
  }
  const select = async (query: string) => (await client.query(query)).rows
  const dump = () => dumpTables(select, `select tablename from pg_tables where schemaname = '${schema}'`)
  return { options: { data, databaseUrl: url.href }, execute, dump, lock, remove }
}

/** Fills an empty database as an earlier server left it. */
export async function loadFixture(storage: Storage, backend: Backend, fixture: string): Promise<Storage> {
  const lines = readFileSync(new URL(`../database/fixtures/${fixture}`, import.meta.url), 'utf8').split('\n')
  await storage.execute(
    lines.filter((line) => !line.endsWith(' only') || line.endsWith(`${backend} only`)).join('\n'),
  )
  return storage
}
