import { PuzzleError } from '@puzzle-widgets/core'
import { roomChannel, type Context } from '../context.js'
import { selectRoom, updateRoom, type RoomKey } from '../database/hot-queries.js'
import type { Queries } from '../database/schema.js'
import { LIMITS } from '../limits.js'
import { clearLogs } from './moves.js'
import { viewRoom, type Room } from './room.js'
import { catchUp, nextWake, startIfReady } from './rules.js'

export interface Change {
  trx: Queries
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
  const players = members.map(({ id, name, ready, offlineSince, run }) => [
    id,
    name,
    ready,
    offlineSince,
    run?.status,
  ])
  return JSON.stringify([phase, race?.id, players])
}

/**
 * The one way in which a room changes: it is locked, brought up to the present, changed, stored, and only
 * then announced. If `apply` throws, nothing is kept. `locate` may make the room in the same transaction.
 */
export async function changeRoom<T>(
  context: Context,
  locate: RoomKey | ((trx: Queries) => Promise<RoomKey>),
  apply: (change: Change) => T | Promise<T>,
): Promise<{ value: T; room: Room }> {
  const { database, clock, config, io } = context
  let closed = false
  const { value, room, isNews, wakeAt } = await database.queries.transaction().execute(async (trx) => {
    const row = await selectRoom(
      trx,
      typeof locate === 'function' ? await locate(trx) : locate,
      database.shared,
    )
    if (!row) throw roomNotFound()
    const room: Room = JSON.parse(row.state)
    const before = { outline: outline(room), race: room.race }
    const now = clock.now()

    catchUp(room, now)
    const value = await apply({ trx, room, now, close: () => (closed = true) })
    startIfReady(room, now, config.countdown)
    catchUp(room, now)

    const isNews = outline(room) !== before.outline
    const wakeAt = nextWake(room, now)
    if (isNews) room.revision++
    if (before.race && room.race !== before.race) await clearLogs(trx, room.id)
    closed ||= room.members.every(({ left }) => left)
    if (closed) await trx.deleteFrom('puzzle_rooms').where('id', '=', room.id).execute()
    else await updateRoom(trx, room.id, JSON.stringify(room), wakeAt === row.wake_at ? undefined : wakeAt)
    return { value, room, isNews, wakeAt }
  })

  const channel = roomChannel(room.id)
  if (closed) {
    io.to(channel).emit('closed', { code: room.code })
  } else {
    if (isNews) io.to(channel).emit('room', viewRoom(room, clock.now()))
    context.wakeBy(wakeAt)
  }
  return { value, room }
}

/** For changes that have nothing left to do once the room is gone. */
export function unlessGone(error: unknown): undefined {
  if (isRoomNotFound(error)) return undefined
  throw error
}
