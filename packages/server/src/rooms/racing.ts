// The requests of a player who has a seat.

import { PuzzleError } from '@puzzle-widgets/core'
import type { Context } from '../context.js'
import { dailyRank, recordResult } from '../scores/results.js'
import type { Visitor } from '../visitor.js'
import { boardKey, isSolved, storedBoard } from './board.js'
import { rememberRoom } from './latest.js'
import { isPlaying, memberOf, type Member, type Race, type Room, type Run } from './room.js'
import { placeFinisher } from './rules.js'
import { changeRoom, peekRoom, roomNotFound, type Change } from './store.js'

const notRacing = (reason: string) => new PuzzleError('not-racing', reason)

export function seatedRoom({ room }: Visitor): string {
  if (!room) throw notRacing('This connection has no seat. Join the room first.')
  return room
}

function checkMember(room: Room, { player }: Visitor): Member {
  const member = memberOf(room, player.id)
  if (!member) throw roomNotFound()
  return member
}

/** The visitor's part in this race, if they are still playing it. */
export function checkRacer(room: Room, visitor: Visitor, raceId: string): { race: Race; run: Run } {
  const { run } = checkMember(room, visitor)
  const { race } = room
  if (race?.id !== raceId || !run) throw notRacing('You are not in that race.')
  if (run.status === 'finished')
    throw new PuzzleError('already-finished', 'You have already finished this race.')
  if (run.status === 'out') throw notRacing('You are out of this race.')
  return { race, run }
}

function checkStarted({ phase }: Room): void {
  if (phase === 'countdown') throw notRacing('The race has not started yet.')
}

/** The same as the room stands now, without locking it. The race must have started. */
export async function peekRacer({ database, clock }: Context, visitor: Visitor, raceId: string) {
  const room = await peekRoom(database.queries, seatedRoom(visitor), clock.now())
  if (!room) throw roomNotFound()
  const racer = { room, ...checkRacer(room, visitor, raceId) }
  checkStarted(room)
  return racer
}

async function asRacer<T>(
  context: Context,
  visitor: Visitor,
  raceId: string,
  apply: (change: Change, race: Race, run: Run) => T | Promise<T>,
): Promise<T> {
  const { value } = await changeRoom(context, { id: seatedRoom(visitor) }, (change) => {
    const { race, run } = checkRacer(change.room, visitor, raceId)
    change.room.activeAt = change.now
    return apply(change, race, run)
  })
  context.caches.boards.drop(boardKey(raceId, visitor.player.id))
  return value
}

export async function ready(context: Context, visitor: Visitor, request: { ready: boolean }): Promise<null> {
  if (!visitor.room) throw roomNotFound()
  // Before the transaction, so that turning a crowd away costs next to nothing.
  if (request.ready) context.load.admit()
  await changeRoom(context, { id: visitor.room }, async (change) => {
    const { room, now } = change
    const member = checkMember(room, visitor)
    if (isPlaying(member)) throw new PuzzleError('still-racing', 'Finish this race or give it up first.')
    if (room.daily) throw new PuzzleError('already-finished', 'The daily puzzle allows one attempt.')
    if (request.ready) {
      // Others may have filled the server while this waited for its turn.
      context.load.admit()
      await rememberRoom(change, visitor.player)
    }
    member.ready = request.ready
    room.activeAt = now
  })
  return null
}

async function checkSolved(context: Context, visitor: Visitor, raceId: string): Promise<void> {
  const player = visitor.player.id
  const known = context.caches.boards.get(boardKey(raceId, player))
  // No move can follow a solve, so a solved board cannot be out of date.
  if (known && isSolved(known)) return
  if (isSolved(await storedBoard(context, player, await peekRacer(context, visitor, raceId)))) return
  throw new PuzzleError('not-solved', 'The moves that the server has accepted do not solve the puzzle.')
}

export async function finish(context: Context, visitor: Visitor, request: { race: string }) {
  const { player } = visitor
  const { league } = player
  await checkSolved(context, visitor, request.race)
  return asRacer(context, visitor, request.race, async ({ trx, announce, room, now }, race, run) => {
    const { game } = room.settings
    const { place, elapsed } = placeFinisher(race, run, now)
    const date = room.daily?.date ?? context.dayAt(now).date
    const kind = room.daily ? 'daily' : 'race'
    await recordResult(trx, player, { place, elapsed, race: race.id, game, kind, date, finished_at: now })
    if (place === 1) announce({ type: 'scores', league, game, date })
    // Whoever finishes a daily is first in a room of one, and their rivals are in the league's table.
    run.place = room.daily ? await dailyRank(trx, { league, game, date }, elapsed) : place
    return { place: run.place, elapsed }
  })
}

export async function giveUp(context: Context, visitor: Visitor, request: { race: string }): Promise<null> {
  await asRacer(context, visitor, request.race, (_change, _race, run) => void (run.status = 'out'))
  return null
}
