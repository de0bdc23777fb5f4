// Reads a user's entries. Values are kept and sent as JSON text, and never parsed again.

import { run } from '../database/run.js'
import type { Queries } from '../database/schema.js'

const PAGE_ROWS = 200
/** A page leaves out values above this, so that it cannot be large. They are read one at a time. */
const SMALL_BYTES = 2000
/** It sorts after every character that a key may have. */
const AFTER_ALL = '\x7f'

const [FIRST_PAGE, NEXT_PAGE] = ['>=', '>'].map(
  (from) => `select key, case when size <= ${SMALL_BYTES} then value end as value
    from puzzle_saves where owner = $1 and key ${from} $2 and key < $3 order by key limit ${PAGE_ROWS}`,
)

/** The entries under a prefix, in order, from the first key above `after`. A large one's value is null. */
export async function readPage(queries: Queries, owner: string, prefix: string, after?: string) {
  const values = [owner, after ?? prefix, prefix + AFTER_ALL]
  const rows = await run<{ key: string; value: string | null }>(
    queries,
    after ? NEXT_PAGE : FIRST_PAGE,
    values,
  )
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
