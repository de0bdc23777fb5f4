// A user's entries. Values are kept and sent as JSON text, and never parsed again.

import { PuzzleError } from '@puzzle-widgets/core'
import { sql } from 'kysely'
import type { Queries } from '../database/schema.js'
import { LIMITS } from '../limits.js'

export interface SaveRow {
  key: string
  value: string
}

/** Counted for each entry besides its text, so that the limit on bytes also bounds the number of rows. */
const BYTES_PER_ROW = 100
const PAGE_ROWS = 200
/** A page leaves out values above this, so that it cannot be large. They are read one at a time. */
const SMALL_BYTES = 2000
/** It sorts after every character that a key may have. */
const AFTER_ALL = '\x7f'

const sum = (rows: { size: number }[]) => rows.reduce((total, { size }) => total + size, 0)

/** The entries under a prefix, in order, from the first key above `after`. */
export async function readPage(queries: Queries, owner: string, prefix: string, after?: string) {
  const rows = await queries
    .selectFrom('puzzle_saves')
    .select(['key', sql<string | null>`case when size <= ${sql.lit(SMALL_BYTES)} then value end`.as('value')])
    .where('owner', '=', owner)
    .where('key', after ? '>' : '>=', after ?? prefix)
    .where('key', '<', prefix + AFTER_ALL)
    .orderBy('key')
    .limit(PAGE_ROWS)
    .execute()
  return { rows, isLast: rows.length < PAGE_ROWS }
}

export async function readValue(queries: Queries, owner: string, key: string): Promise<string | undefined> {
  const row = queries
    .selectFrom('puzzle_saves')
    .select('value')
    .where('owner', '=', owner)
    .where('key', '=', key)
  return (await row.executeTakeFirst())?.value
}

/** Returns the new total. It locks the user's row, which puts the changes of several instances in order. */
async function addUsage(trx: Queries, owner: string, change: number): Promise<number> {
  const { bytes } = await trx
    .insertInto('puzzle_save_usage')
    .values({ owner, bytes: change })
    .onConflict((conflict) =>
      conflict.column('owner').doUpdateSet({ bytes: sql`puzzle_save_usage.bytes + excluded.bytes` }),
    )
    .returning('bytes')
    .executeTakeFirstOrThrow()
  return bytes
}

/** Takes out the entries with these keys, and puts in `rows`. It does all of that, or nothing. */
export function replaceRows(
  queries: Queries,
  owner: string,
  keys: string[],
  rows: SaveRow[] = [],
): Promise<void> {
  const added = rows.map(({ key, value }) => {
    return { owner, key, value, size: key.length + Buffer.byteLength(value) + BYTES_PER_ROW }
  })
  return queries.transaction().execute(async (trx) => {
    const total = await addUsage(trx, owner, sum(added))
    const old = trx.deleteFrom('puzzle_saves').where('owner', '=', owner).where('key', 'in', keys)
    const freed = sum(await old.returning('size').execute())
    const limit = LIMITS.bytesPerUser
    if (total - freed > limit)
      throw new PuzzleError('store-full', `A user may store ${limit} bytes. Clear some records.`, { limit })
    if (added.length > 0) await trx.insertInto('puzzle_saves').values(added).execute()
    if (freed > 0) await addUsage(trx, owner, -freed)
  })
}
