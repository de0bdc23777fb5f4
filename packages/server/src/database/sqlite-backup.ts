// Backups of the SQLite file. A copy gets its name only once it is whole, checked and on the disk.

import { chmodSync, chownSync, copyFileSync, existsSync, mkdirSync, mkdtempSync } from 'node:fs'
import { closeSync, fsyncSync, openSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Kysely, sql, SqliteDialect } from 'kysely'
import Libsql from 'libsql'
import type { Waits } from '../limits.js'
import { checkVersion } from './migrate.js'
import type { Queries, Tables } from './schema.js'
import { LOCK_FILE, lockFolder, SQLITE_FILE } from './sqlite.js'

/** The latest commits are in the log, until SQLite moves them into the file. */
const LOG_FILE = `${SQLITE_FILE}-wal`
const LOG_INDEX_FILE = `${SQLITE_FILE}-shm`
/** A backup holds every player's name and saves. */
const OWNER_ONLY = 0o600

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false })

/** The file is attached because libsql closes its own only when the statements are garbage collected. */
async function withFile(file: string, waits: Waits, work: (queries: Queries) => Promise<unknown>) {
  const database = new Libsql(':memory:', { timeout: waits.statement })
  const queries = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) })
  await sql`attach ${file} as races`.execute(queries)
  await work(queries).finally(() => sql`detach races`.execute(queries))
}

async function checkContents(queries: Queries, file: string): Promise<void> {
  const settings = await sql`select 1 from races.sqlite_schema where name = 'puzzle_settings'`.execute(
    queries,
  )
  if (settings.rows.length === 0) throw new Error('it holds none of the server’s tables.')
  const { rows } = await sql<{ integrity_check: string }>`pragma races.integrity_check(1)`.execute(queries)
  if (rows[0].integrity_check !== 'ok') throw new Error(`it is damaged. ${rows[0].integrity_check}`)
  // SQLite reads the missing end of a last page as zeros, and may find nothing wrong with those.
  const [page] = (await sql<{ page_size: number }>`pragma races.page_size`.execute(queries)).rows
  if (statSync(file).size % page.page_size !== 0) throw new Error('it is damaged. It ends within a page.')
}

function flush(file: string): void {
  const descriptor = openSync(file, 'r+')
  fsyncSync(descriptor)
  closeSync(descriptor)
}

/** The draft is on the same disk as its place, so that it can be moved there in one step. */
async function withDraft<T>(folder: string, work: (draft: string) => Promise<T>): Promise<T> {
  const drafts = mkdtempSync(join(folder, '.unfinished-'))
  try {
    return await work(join(drafts, 'partial'))
  } finally {
    rmSync(drafts, { recursive: true, force: true })
  }
}

/** Copies one moment of the database, of any schema version. A server may be writing to it meanwhile. */
export async function backUp(folder: string, file: string, waits: Waits): Promise<void> {
  const source = join(folder, SQLITE_FILE)
  function refuseOverwrite(): void {
    if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`)
  }
  if (!existsSync(source)) throw new Error(`it has no ${SQLITE_FILE}. Name the server’s folder with --data.`)
  if (!statOf(dirname(file))?.isDirectory()) throw new Error(`there is no folder ${dirname(file)}.`)
  refuseOverwrite()

  await withDraft(dirname(file), async (draft) => {
    await withFile(source, waits, (queries) => sql`vacuum races into ${draft}`.execute(queries))
    await withFile(draft, waits, (queries) => checkContents(queries, draft))
    chmodSync(draft, OWNER_ONLY)
    flush(draft)
    refuseOverwrite()
    renameSync(draft, file)
  })
}

/** Copies bytes and not rows, since a database that is being replaced may well be damaged. */
function keepReplaced(folder: string): string | undefined {
  const names = [SQLITE_FILE, LOG_FILE].filter((name) => existsSync(join(folder, name)))
  if (names.length === 0) return undefined
  const kept = mkdtempSync(join(folder, `replaced-${new Date().toISOString().slice(0, 10)}-`))
  for (const name of names) {
    copyFileSync(join(folder, name), join(kept, name))
    flush(join(kept, name))
  }
  return kept
}

/** The server could not write to a file that root has made. */
function giveToOwnerOf(folder: string, file: string): void {
  const { uid, gid } = statSync(folder)
  if (process.getuid?.() === 0) chownSync(file, uid, gid)
}

/** Puts a backup in the place of the folder's database. Returns where that one is kept, if there was one. */
export async function restore(folder: string, file: string, waits: Waits): Promise<string | undefined> {
  if (!statOf(file)?.isFile()) throw new Error('there is no such file.')
  if (statOf(`${file}-wal`)?.size) {
    throw new Error(
      'part of its data is in the -wal file beside it. Make a backup of its folder, and use that.',
    )
  }
  mkdirSync(folder, { recursive: true })
  const unlock = await lockFolder(folder, waits.folder, 'a server is using that folder. Stop it first.')
  return withDraft(folder, async (draft) => {
    giveToOwnerOf(folder, join(folder, LOCK_FILE))
    copyFileSync(file, draft)
    chmodSync(draft, OWNER_ONLY)
    await withFile(draft, waits, (queries) => checkContents(queries, draft).then(() => checkVersion(queries)))
    flush(draft)
    giveToOwnerOf(folder, draft)

    const kept = keepReplaced(folder)
    // SQLite would replay the old database's log over the new one.
    for (const name of [LOG_FILE, LOG_INDEX_FILE]) rmSync(join(folder, name), { force: true })
    renameSync(draft, join(folder, SQLITE_FILE))
    return kept
  }).finally(unlock)
}
