// The requests of a player who has a seat.

import { PuzzleError } from '@puzzle-widgets/core'
import type { RaceIntent } from '@puzzle-widgets/core/internal'
import { roomChannel, scoresChannel, type Context, type Visitor } from '../context.js'
import { LIMITS } from '../limits.js'
import { recordResult } from '../scores/results.js'
import { replayBoard } from './board.js'
import { appendToLog, readLog } from './moves.js'
import { isPlaying, memberOf, type Member, type Race, type Run } from './room.js'
import { placeFinisher } from './rules.js'
import { changeRoom, roomNotFound, type Change } from './store.js'

const notRacing = (reason: string) => new PuzzleError('not-racing', reason)

function asMember<T>(
  context: Context,
  visitor: Visitor,
  apply: (change: Change, member: Member) => T | Promise<T>,
) {
  if (!visitor.room) throw roomNotFound()
  return changeRoom(context, { id: visitor.room }, (change) => {
    const member = memberOf(change.room, visitor.player.id)
    if (!member) throw roomNotFound()
    change.room.activeAt = change.now
    return apply(change, member)
  })
}

function asRacer<T>(
  context: Context,
  visitor: Visitor,
  raceId: string,
  apply: (change: Change, race: Race, run: Run) => T | Promise<T>,
) {
  if (!visitor.room) throw notRacing('This connection has no seat. Join the room first.')
  return asMember(context, visitor, (change, { run }) => {
    const { race } = change.room
    if (race?.id !== raceId || !run) throw notRacing('You are not in that race.')
    if (run.status === 'finished')
      throw new PuzzleError('already-finished', 'You have already finished this race.')
    if (run.status === 'out') throw notRacing('You are out of this race.')
    return apply(change, race, run)
  })
}

function checkStarted({ room }: Change): void {
  if (room.phase === 'countdown') throw notRacing('The race has not started yet.')
}

export async function ready(context: Context, visitor: Visitor, request: { ready: boolean }): Promise<null> {
  await asMember(context, visitor, ({ room }, member) => {
    if (isPlaying(member)) throw new PuzzleError('still-racing', 'Finish this race or give it up first.')
    if (room.daily) throw new PuzzleError('already-finished', 'The daily puzzle allows one attempt.')
    member.ready = request.ready
  })
  return null
}

function checkBatch({ moves }: Run, from: number, size: number): void {
  if (from !== moves) {
    const message = `The server has ${moves} of your intents, not ${from}. Join again to get them.`
    throw new PuzzleError('out-of-step', message, { count: moves })
  }
  const limit = LIMITS.movesPerRace
  if (moves + size > limit)
    throw new PuzzleError('too-many-moves', `A race allows ${limit} moves.`, { limit })
}

export async function play(
  context: Context,
  visitor: Visitor,
  { race: raceId, from, intents }: { race: string; from: number; intents: RaceIntent[] },
): Promise<null> {
  const player = visitor.player.id
  const { value, room } = await asRacer(context, visitor, raceId, async (change, race, run) => {
    const { trx, room } = change
    checkStarted(change)
    checkBatch(run, from, intents.length)
    // The board is cached again only after the commit, so a refused batch leaves no trace.
    let board = visitor.cached?.race === raceId ? visitor.cached.board : undefined
    if (board?.moves !== from) {
      // A replay costs far more than a move, so it is not allowed at the rate of moves.
      if (from > 0) context.limiters.request.take(player)
      board = replayBoard(race.puzzle, from > 0 ? await readLog(trx, room.id, player) : [])
    }
    visitor.cached = undefined
    board.play(intents)
    await appendToLog(trx, { room: room.id, player, position: from, intents })
    const before = run.progress
    run.moves = board.moves
    run.progress = board.progress()
    return { board, before, progress: run.progress }
  })
  const { board, before, progress } = value
  visitor.cached = { race: raceId, board }
  if (progress !== before)
    context.io.to(roomChannel(room.id)).emit('progress', { race: raceId, player, progress })
  return null
}

export async function finish(context: Context, visitor: Visitor, request: { race: string }) {
  const { player } = visitor
  const { value, room } = await asRacer(context, visitor, request.race, async (change, race, run) => {
    const { trx, room, now } = change
    checkStarted(change)
    if (!replayBoard(race.puzzle, await readLog(trx, room.id, player.id)).solved) {
      throw new PuzzleError('not-solved', 'The moves that the server has accepted do not solve the puzzle.')
    }
    const result = placeFinisher(race, run, now)
    await recordResult(trx, player, {
      ...result,
      race: race.id,
      game: room.settings.game,
      kind: room.daily ? 'daily' : 'race',
      date: room.daily?.date ?? context.dayAt(now).date,
      finished_at: now,
    })
    return result
  })
  visitor.cached = undefined
  const { game } = room.settings
  if (value.place === 1) context.io.to(scoresChannel(player.team, game)).emit('scores', { game })
  return value
}

export async function giveUp(context: Context, visitor: Visitor, request: { race: string }): Promise<null> {
  await asRacer(context, visitor, request.race, (_change, _race, run) => (run.status = 'out'))
  visitor.cached = undefined
  return null
}
