// What every move runs. These are written out, since building them anew took a tenth of a move's time.

import { CompiledQuery } from 'kysely'
import type { Queries, Tables } from './schema.js'

type RoomRow = Pick<Tables['puzzle_rooms'], 'state' | 'wake_at'>

const run = <Row>(trx: Queries, sql: string, values: unknown[]) =>
  trx.executeQuery<Row>(CompiledQuery.raw(sql, values))

export type RoomKey = { id: string } | { team: string; code: string }

/** SQLite runs one transaction at a time, so only a shared database needs the lock. */
export async function selectRoom(trx: Queries, key: RoomKey, shared: boolean): Promise<RoomRow | undefined> {
  const [where, values] =
    'id' in key ? ['id = $1', [key.id]] : ['team = $1 and code = $2', [key.team, key.code]]
  const sql = `select state, wake_at from puzzle_rooms where ${where}${shared ? ' for update' : ''}`
  return (await run<RoomRow>(trx, sql, values)).rows[0]
}

/** Leaving out an unchanged `wakeAt` spares its index a write. */
export async function updateRoom(trx: Queries, id: string, state: string, wakeAt?: number): Promise<void> {
  if (wakeAt === undefined) await run(trx, 'update puzzle_rooms set state = $1 where id = $2', [state, id])
  else await run(trx, 'update puzzle_rooms set state = $1, wake_at = $2 where id = $3', [state, wakeAt, id])
}

export async function insertMoves(
  trx: Queries,
  { room, player, position, intents }: Tables['puzzle_moves'],
): Promise<void> {
  const sql = 'insert into puzzle_moves (room, player, position, intents) values ($1, $2, $3, $4)'
  await run(trx, sql, [room, player, position, intents])
}
