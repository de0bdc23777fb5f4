// A player is online while they have a row in `puzzle_connections`. Rows change only under the room's lock.

import type { Context } from '../context.js'
import type { Queries } from '../database/schema.js'
import { TIMES } from '../limits.js'
import { changeRoom, unlessGone, type Change } from './store.js'

/** Brings the members into line with the room's connections. */
async function notePresence({ trx, room, now }: Change): Promise<void> {
  const rows = await trx
    .selectFrom('puzzle_connections')
    .select('player')
    .where('room', '=', room.id)
    .execute()
  for (const member of room.members) {
    const windows = rows.filter(({ player }) => player === member.id).length
    member.hasWindows = windows > 1 || undefined
    if (windows > 0) continue
    member.offlineSince ??= now
    // Otherwise the return of a page that nobody is looking at could start a race.
    member.ready = false
  }
}

export async function addConnection({ instance }: Context, change: Change, socket: string, player: string) {
  const { trx, room } = change
  await trx
    .insertInto('puzzle_connections')
    .values({ room: room.id, socket, player, instance })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  await notePresence(change)
}

export async function removeConnection(change: Change, socket: string): Promise<void> {
  const { trx, room } = change
  await trx
    .deleteFrom('puzzle_connections')
    .where('room', '=', room.id)
    .where('socket', '=', socket)
    .execute()
  await notePresence(change)
}

/** Returns the sockets that the player had in the room. */
export async function removePlayer({ trx, room }: Change, player: string): Promise<string[]> {
  const rows = await trx
    .deleteFrom('puzzle_connections')
    .where('room', '=', room.id)
    .where('player', '=', player)
    .returning('socket')
    .execute()
  return rows.map(({ socket }) => socket)
}

/** Says that this instance lives. Returns false if it was not on the list: new, or taken for dead. */
export async function beat({ database, instance, clock }: Context): Promise<boolean> {
  const row = { id: instance, seen_at: clock.now() }
  const { numUpdatedRows } = await database.queries
    .updateTable('puzzle_instances')
    .set({ seen_at: row.seen_at })
    .where('id', '=', instance)
    .executeTakeFirstOrThrow()
  if (!numUpdatedRows) await database.queries.insertInto('puzzle_instances').values(row).execute()
  return numUpdatedRows > 0
}

export async function strikeOffSilent({ database, instance, clock }: Context): Promise<void> {
  const others = database.queries.deleteFrom('puzzle_instances').where('id', '!=', instance)
  // An SQLite file has one server, so any other is an earlier run.
  await (database.shared ? others.where('seen_at', '<', clock.now() - TIMES.silence) : others).execute()
}

export async function strikeOffSelf({ database, instance }: Context): Promise<void> {
  await database.queries.deleteFrom('puzzle_instances').where('id', '=', instance).execute()
}

/** Takes offline the players of every instance that has been struck off, all of a room's at once. */
export async function removeOrphans(context: Context): Promise<void> {
  const living = (queries: Queries) => queries.selectFrom('puzzle_instances').select('id')
  const { queries } = context.database
  const rooms = await queries
    .selectFrom('puzzle_connections')
    .select('room')
    .distinct()
    .where('instance', 'not in', living(queries))
    .execute()
  for (const { room } of rooms) {
    await changeRoom(context, { id: room }, async (change) => {
      const { trx } = change
      await trx
        .deleteFrom('puzzle_connections')
        .where('room', '=', room)
        .where('instance', 'not in', living(trx))
        .execute()
      await notePresence(change)
    }).catch(unlessGone)
  }
}

/** Takes a connection out of a room. It never fails, but keeps trying while the database is away. */
export async function release(context: Context, room: string, socket: string): Promise<void> {
  try {
    await changeRoom(context, { id: room }, (change) => removeConnection(change, socket)).catch(unlessGone)
  } catch (err) {
    context.config.logger.error({ err, room }, 'could not take a player offline')
    context.unreleased.push({ room, socket })
  }
}
