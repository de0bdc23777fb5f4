import { PuzzleError } from '@puzzle-widgets/core'
import type { Announce } from '../announcements.js'
import { transact } from '../announcing.js'
import type { Context } from '../context.js'
import type { Queries } from '../database/schema.js'
import { LIMITS } from '../limits.js'
import { clearLogs } from './log.js'
import { viewAttempt, viewRoom, type Room } from './room.js'
import { catchUp, isReadyToStart, nextWake, startRace } from './rules.js'

export type RoomKey = { id: string } | { team: string; code: string }

/** A function may make the room, in the transaction that then changes it. */
export type RoomLocator = RoomKey | ((trx: Queries) => Promise<RoomKey>)

export interface Change {
  trx: Queries
  announce: Announce
  room: Room
  now: number
  /** Deletes the room, and tells whoever is watching it. */
  close(): void
}

/** The same words for every cause, so that they tell nothing of other teams' rooms. */
export const roomNotFound = () =>
  new PuzzleError('room-not-found', 'There is no such room. Check the code; the room may have expired.')

export const isRoomNotFound = (error: unknown): boolean =>
  error instanceof PuzzleError && error.code === 'room-not-found'

async function checkQuota(trx: Queries, { team, maker, daily }: Room): Promise<void> {
  const { all, own } = await trx
    .selectFrom('puzzle_rooms')
    .select(({ fn }) => [
      fn.countAll<number>().as('all'),
      fn.countAll<number>().filterWhere('maker', '=', maker).as('own'),
    ])
    .where('team', '=', team)
    .where('daily', '=', daily?.date ?? '')
    .executeTakeFirstOrThrow()
  const [whose, count, limit] =
    own > LIMITS.roomsPerPlayer
      ? ['You have', own, LIMITS.roomsPerPlayer]
      : ['Your team has', all, daily ? LIMITS.dailiesPerTeam : LIMITS.roomsPerTeam]
  if (count > limit) {
    const message = `${whose} ${limit} rooms open. A room closes when it is empty or idle.`
    throw new PuzzleError('too-many-rooms', message, { limit })
  }
}

/** Returns false if the id or the team's code is taken. */
export async function insertRoom(trx: Queries, room: Room): Promise<boolean> {
  const { id, team, code, maker, daily, activeAt } = room
  const state = JSON.stringify(room)
  const { numInsertedOrUpdatedRows } = await trx
    .insertInto('puzzle_rooms')
    .values({ id, team, code, maker, state, daily: daily?.date ?? '', wake_at: nextWake(room, activeAt) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow()
  if (numInsertedOrUpdatedRows) await checkQuota(trx, room)
  return Boolean(numInsertedOrUpdatedRows)
}

/** What a `room` event is sent for. Progress has a lighter event of its own. */
function outline({ phase, race, members }: Room): string {
  const players = members.map(({ id, name, ready, left, offlineSince, run }) => [
    id,
    name,
    ready,
    left,
    offlineSince,
    run?.status,
  ])
  return JSON.stringify([phase, race?.id, players])
}

/** SQLite runs one transaction at a time, so only a shared database needs the lock. */
function lockRoom(trx: Queries, key: RoomKey, shared: boolean) {
  const row = trx
    .selectFrom('puzzle_rooms')
    .select('state')
    .where(({ and }) => and(key))
  return (shared ? row.forUpdate() : row).executeTakeFirst()
}

async function commitChange<T>(
  context: Context,
  locate: RoomLocator,
  apply: (change: Change) => T | Promise<T>,
): Promise<{ value: T; room: Room }> {
  const { database, clock } = context
  const { value, room, wakeAt } = await transact(context, database.queries, async (trx, announce) => {
    const row = await lockRoom(
      trx,
      typeof locate === 'function' ? await locate(trx) : locate,
      database.shared,
    )
    if (!row) throw roomNotFound()
    const room: Room = JSON.parse(row.state)
    const before = { outline: outline(room), race: room.race, attempt: viewAttempt(room)?.status }
    const now = clock.now()
    let closed = false

    catchUp(room, now)
    const value = await apply({ trx, announce, room, now, close: () => (closed = true) })
    catchUp(room, now)
    const attempt = viewAttempt(room)
    if (attempt && attempt.status !== before.attempt)
      announce({ type: 'attempt', player: room.maker, attempt })

    if (closed || room.members.every(({ left }) => left)) {
      await trx.deleteFrom('puzzle_rooms').where('id', '=', room.id).execute()
      announce({ type: 'closed', room: room.id, code: room.code })
      return { value, room, wakeAt: Infinity }
    }
    if (outline(room) !== before.outline) {
      room.revision++
      announce({ type: 'room', room: room.id, view: viewRoom(room, clock.now()) })
    }
    if (before.race && room.race !== before.race) await clearLogs(trx, room.id)
    const wakeAt = nextWake(room, now)
    await trx
      .updateTable('puzzle_rooms')
      .set({ state: JSON.stringify(room), wake_at: wakeAt })
      .where('id', '=', room.id)
      .execute()
    return { value, room, wakeAt }
  })
  context.wakeBy(wakeAt)
  return { value, room }
}

/** The puzzle is drawn between two transactions, so that nothing is locked meanwhile. */
async function startIfReady(context: Context, room: Room): Promise<Room> {
  const { clock, config, generator, starting } = context
  const { id, settings } = room
  // A room whose game is no longer raced starts nothing, and waits to expire.
  const game = config.games.get(settings.game)
  if (!game || starting.has(id) || !isReadyToStart(room, clock.now())) return room
  starting.add(id)
  try {
    const puzzle = await generator.draw(game, settings)
    const started = await commitChange(context, { id }, ({ room, now }) => {
      if (isReadyToStart(room, now)) startRace(room, puzzle, now + config.countdown)
    })
    return started.room
  } catch (err) {
    if (!isRoomNotFound(err)) config.logger.error({ err, room: id }, 'could not start a race')
    return room
  } finally {
    starting.delete(id)
  }
}

/**
 * How a room changes: it is locked, brought up to the present, changed, stored, and only then announced.
 * If `apply` throws, nothing is kept. If the change leaves everybody ready, the next race starts.
 */
export async function changeRoom<T>(
  context: Context,
  locate: RoomLocator,
  apply: (change: Change) => T | Promise<T>,
): Promise<{ value: T; room: Room }> {
  const { value, room } = await commitChange(context, locate, apply)
  return { value, room: await startIfReady(context, room) }
}

/** Reads rooms as they are now, without changing them. */
export async function peekRooms(queries: Queries, ids: string[], now: number): Promise<Map<string, Room>> {
  if (ids.length === 0) return new Map()
  const rows = await queries.selectFrom('puzzle_rooms').select('state').where('id', 'in', ids).execute()
  const rooms = rows.map(({ state }): Room => JSON.parse(state))
  for (const room of rooms) catchUp(room, now)
  return new Map(rooms.map((room) => [room.id, room]))
}

export const peekRoom = async (queries: Queries, id: string, now: number): Promise<Room | undefined> =>
  (await peekRooms(queries, [id], now)).get(id)

/** For changes that have nothing left to do once the room is gone. */
export function unlessGone(error: unknown): undefined {
  if (isRoomNotFound(error)) return undefined
  throw error
}
