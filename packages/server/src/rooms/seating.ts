// The requests that take a seat or give one up.

import type { RaceSettings, Seat } from '@puzzle-widgets/core/internal/race'
import type { Context } from '../context.js'
import type { Queries } from '../database/schema.js'
import { gameNamed } from '../games.js'
import { randomId } from '../random-id.js'
import { codeAllowance } from '../transport/rate-limit.js'
import { roomChannel } from '../transport/socket.js'
import type { Visitor } from '../visitor.js'
import { drawCode, rememberCode, wasDrawn } from './codes.js'
import { rememberRoom, roomsToResume } from './latest.js'
import { readLog } from './log.js'
import { addConnection, release, removeConnection, removePlayer } from './presence.js'
import { isOnline, isPlaying, memberOf, viewRoom, type Room } from './room.js'
import { admit, dismiss } from './rules.js'
import { changeRoom, insertRoom, isRoomNotFound, peekRoom, roomNotFound, unlessGone } from './store.js'
import type { Change, RoomKey, RoomLocator } from './store.js'

export function newRoom(
  { clock }: Context,
  { player }: Visitor,
  settings: RaceSettings,
  code = drawCode(),
): Room {
  const now = clock.now()
  const { id: maker, team } = player
  // A named room may close and be made again, and its revision must not fall even then.
  return {
    id: randomId(),
    team,
    code,
    maker,
    settings,
    revision: now,
    activeAt: now,
    phase: 'lobby',
    members: [],
  }
}

/** `prepare` sees the room first, and may refuse. A refusal leaves the visitor in the seat that they had. */
export async function takeSeat(
  context: Context,
  visitor: Visitor,
  locate: RoomLocator,
  prepare?: (change: Change) => void | Promise<void>,
): Promise<Seat> {
  const { socket, player, room: previous } = visitor
  let entered: string | undefined
  const { value, room } = await changeRoom(context, locate, async (change) => {
    const { trx, room, now } = change
    await prepare?.(change)
    if (room.daily && room.maker !== player.id) throw roomNotFound()
    // Throws if the room's game is no longer raced.
    gameNamed(context.config.games, room.settings.game)
    const { run } = admit(room, player, now)
    await addConnection(context, change, socket.id, player.id)
    if (!room.daily) await rememberRoom(change, player)
    // Listening starts under the lock, so that no change can fall between the answer and the events.
    await socket.join(roomChannel((entered = room.id)))
    const moves = run?.moves ?? 0
    return {
      race: room.race?.id,
      moves,
      log: moves > 0 ? await readLog(context, trx, room.id, player.id) : [],
    }
  }).catch(async (error: unknown) => {
    if (entered && entered !== previous) await socket.leave(roomChannel(entered))
    throw error
  })

  visitor.room = room.id
  visitor.lastCode = room.code
  if (previous && previous !== room.id) {
    await socket.leave(roomChannel(previous))
    await release(context, previous, socket.id)
  }
  // Coming back may be what starts the next race, and the log is then the last one's.
  const { log, moves } = room.race?.id === value.race ? value : { log: [], moves: 0 }
  const view = viewRoom(room, context.clock.now())
  context.load.follow(room.id, view)
  return { room: view, you: player.id, log, moves }
}

export function create(context: Context, visitor: Visitor, settings: RaceSettings): Promise<Seat> {
  context.load.admit()
  return takeSeat(context, visitor, async (trx) => {
    for (;;) {
      const room = newRoom(context, visitor, settings)
      if (!(await insertRoom(trx, room))) continue
      await rememberCode(trx, room)
      return { id: room.id }
    }
  })
}

/** With `settings`, a missing room is made. Either way a code that named no room counts as a guess. */
export async function join(
  context: Context,
  visitor: Visitor,
  { code, settings }: { code: string; settings?: RaceSettings },
): Promise<Seat> {
  const { player } = visitor
  const allowance = codeAllowance(context.limiters, visitor)
  const key = { team: player.team, code }
  const full = settings && context.load.refusal()
  async function locate(trx: Queries): Promise<RoomKey> {
    if (!settings || full) return key
    // An old invitation must not make its room again, but whoever has just left that room may return.
    if (code !== visitor.lastCode && (await wasDrawn(trx, key))) return key
    if (await insertRoom(trx, newRoom(context, visitor, settings, code))) allowance.spend()
    return key
  }
  // Once the guesses are used up, a right one must look like a wrong one. Members can always return.
  const refusal = allowance.refusal()
  try {
    return await takeSeat(context, visitor, locate, ({ room }) => {
      if (refusal && !memberOf(room, player.id)) throw refusal
    })
  } catch (error) {
    if (!isRoomNotFound(error)) throw error
    allowance.spend()
    throw refusal ?? full ?? error
  }
}

/** Lets a racer find out that an invitation is dead before they give up their race for it. */
export async function look(
  context: Context,
  visitor: Visitor,
  { code, mayOpen }: { code: string; mayOpen: boolean },
): Promise<null> {
  const { queries } = context.database
  const key = { team: visitor.player.team, code }
  const allowance = codeAllowance(context.limiters, visitor)
  const refusal = allowance.refusal()
  if (refusal) throw refusal
  const now = context.clock.now()
  const rooms = queries.selectFrom('puzzle_rooms').select('id')
  const row = await rooms.where(({ and }) => and(key)).executeTakeFirst()
  const room = row && (await peekRoom(queries, row.id, now))
  // This copy of the room is not stored. It only shows whether there is a seat.
  if (room && !room.daily) admit(room, visitor.player, now)
  else {
    allowance.spend()
    if (room || !mayOpen || (await wasDrawn(queries, key))) throw roomNotFound()
  }
  return null
}

export async function resume(
  context: Context,
  visitor: Visitor,
  { games }: { games: string[] },
): Promise<Seat | null> {
  const player = visitor.player.id
  for (const id of await roomsToResume(
    context.database.queries,
    visitor.player,
    games,
    context.clock.now(),
  )) {
    const seat = await takeSeat(context, visitor, { id }, ({ room }) => {
      if (!memberOf(room, player)) throw roomNotFound()
    }).catch(unlessGone)
    if (seat) return seat
  }
  return null
}

export async function leave(context: Context, visitor: Visitor): Promise<null> {
  const { socket, player, room: id } = visitor
  if (!id) return null
  const channel = roomChannel(id)
  await changeRoom(context, { id }, async (change) => {
    const { announce, room, now } = change
    const member = memberOf(room, player.id)
    await removeConnection(change, socket.id)
    await socket.leave(channel)
    // A daily attempt runs on, and can be returned to.
    if (!member || room.daily) return
    dismiss(room, member, now)
    const otherTabs = await removePlayer(change, player.id)
    for (const tab of otherTabs) announce({ type: 'unseated', room: id, code: room.code, socket: tab })
  }).catch(unlessGone)
  await socket.leave(channel)
  visitor.room = undefined
  return null
}

export async function stepAway(
  context: Context,
  visitor: Visitor,
  { forGood }: { forGood: boolean },
): Promise<null> {
  const { socket, player, room: id } = visitor
  if (!id) return null
  await changeRoom(context, { id }, async (change) => {
    const { room, now } = change
    await removeConnection(change, socket.id)
    const member = memberOf(room, player.id)
    if (forGood && member && !room.daily && !isOnline(member) && !isPlaying(member))
      dismiss(room, member, now)
  }).catch(unlessGone)
  await socket.leave(roomChannel(id))
  return null
}
