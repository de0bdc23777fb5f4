// Changes to users' entries are committed in groups, by the same few statements however many there are.

import { PuzzleError } from '@puzzle-widgets/core'
import type { Context } from '../context.js'
import { run } from '../database/run.js'
import type { Database, Queries } from '../database/schema.js'
import { LIMITS } from '../limits.js'
import { serverError } from '../transport/errors.js'
import type { QueuedChange, StoreChange } from './store-change.js'

/** Counted for each entry besides its text, so that the limit on bytes also bounds the number of rows. */
const BYTES_PER_ROW = 100

/** The objects of a JSON array, as the table `given`. */
const GIVEN = {
  postgres: 'json_to_recordset($1) as given (owner text, key text, size bigint, value text)',
  sqlite: `(select value ->> 'owner' as owner, value ->> 'key' as key, value ->> 'size' as size,
    value ->> 'value' as value from json_each($1)) as given`,
}

const rowsOf = ({ owner, values }: StoreChange) =>
  [...values].map(([key, value]) => {
    const size = value === undefined ? 0 : key.length + Buffer.byteLength(value) + BYTES_PER_ROW
    return { owner, key, value, size }
  })

/** No two changes may have one owner. Returns those that are refused, since they would pass their owner's limit. */
export function storeChanges<Change extends StoreChange>(
  { queries, shared }: Database,
  changes: Change[],
): Promise<Change[]> {
  const given = shared ? GIVEN.postgres : GIVEN.sqlite
  const rows = changes.flatMap(rowsOf)
  const withRows = <Row>(trx: Queries, sql: string, list: object[]) =>
    list.length > 0 ? run<Row>(trx, sql, [JSON.stringify(list)]) : []

  /** It also locks the owners' rows, always in one order, which puts the changes of several instances in turn. */
  const addUsage = (trx: Queries, sizes: Map<string, number>) =>
    withRows<{ owner: string; bytes: number }>(
      trx,
      `insert into puzzle_save_usage (owner, bytes) select owner, size from ${given} where true order by owner
        on conflict (owner) do update set bytes = puzzle_save_usage.bytes + excluded.bytes returning owner, bytes`,
      [...sizes].map(([owner, size]) => ({ owner, size })),
    )

  return queries.transaction().execute(async (trx) => {
    const growth = new Map(changes.map(({ owner }) => [owner, 0]))
    const usage = await addUsage(trx, growth)
    const replaced = await withRows<{ owner: string; size: number | null }>(
      trx,
      `select owner, (select -size from puzzle_saves where owner = given.owner and key = given.key) as size from ${given}`,
      rows.map(({ owner, key }) => ({ owner, key })),
    )
    for (const { owner, size } of [...rows, ...replaced])
      growth.set(owner, (growth.get(owner) ?? 0) + (size ?? 0))
    for (const { owner, bytes } of usage)
      if (bytes + (growth.get(owner) ?? 0) > LIMITS.bytesPerUser) growth.delete(owner)

    const accepted = rows.filter(({ owner }) => growth.has(owner))
    await withRows(
      trx,
      `delete from puzzle_saves where (owner, key) in (select owner, key from ${given})`,
      accepted.filter(({ value }) => value === undefined),
    )
    await withRows(
      trx,
      `insert into puzzle_saves (owner, key, size, value) select owner, key, size, value from ${given} where true
        on conflict (owner, key) do update set size = excluded.size, value = excluded.value`,
      accepted.filter(({ value }) => value !== undefined),
    )
    await addUsage(trx, growth)
    return changes.filter(({ owner }) => !growth.has(owner))
  })
}

/** Answers one change of each owner, and returns the rest for the next group. It never fails. */
export async function commitChanges(
  { database, config }: Context,
  group: QueuedChange[],
): Promise<QueuedChange[]> {
  const owners = new Set<string>()
  const firsts = new Set(group.filter(({ owner }) => !owners.has(owner) && owners.add(owner)))
  try {
    const limit = LIMITS.bytesPerUser
    for (const { reject } of await storeChanges(database, [...firsts]))
      reject(new PuzzleError('store-full', `A user may store ${limit} bytes. Clear some records.`, { limit }))
    for (const { resolve } of firsts) resolve()
  } catch (err) {
    config.logger.error({ err, changes: firsts.size }, 'could not store saves')
    for (const { reject } of firsts) reject(serverError())
  }
  return group.filter((change) => !firsts.has(change))
}

/** Resolves once the change is committed. */
export const changeStore = ({ saves }: Context, change: StoreChange): Promise<void> =>
  new Promise((resolve, reject) => saves.add({ ...change, resolve, reject }))
