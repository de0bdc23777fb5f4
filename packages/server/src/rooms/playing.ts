// A move is played by the rules first. Moves are then committed in groups: each is checked against its room under
// the room's lock, and answered only after the commit.

import { PuzzleError } from '@puzzle-widgets/core'
import { transact } from '../announcing.js'
import type { Context } from '../context.js'
import { groupQueries, type MovesRow } from '../database/group-queries.js'
import { LIMITS } from '../limits.js'
import { serverError } from '../transport/errors.js'
import { parseMoves, type RequestOf } from '../transport/messages.js'
import type { Visitor } from '../visitor.js'
import { boardKey, playOn, progressOf, storedBoard } from './board.js'
import { readLog } from './log.js'
import type { Play } from './play.js'
import { checkRacer, peekRacer, seatedRoom } from './racing.js'
import { memberOf, type Room, type Run } from './room.js'
import { changeRoom, type Change } from './store.js'

/** After this many groups have passed a locked room over, a move waits for the lock by itself. */
const MISSES = 8
/** An announcement has to fit one of PostgreSQL's notifications. */
const RELAYED_LENGTH = 2000

function checkBatch({ moves }: Run, from: number, size: number): void {
  if (from !== moves) {
    const message = `The server has ${moves} of your intents, not ${from}. Join again to get them.`
    throw new PuzzleError('out-of-step', message, { count: moves })
  }
  const limit = LIMITS.movesPerRace
  if (moves + size > limit)
    throw new PuzzleError('too-many-moves', `A race allows ${limit} moves.`, { limit })
}

/** The player's board after `from` intents. */
async function boardAt(context: Context, visitor: Visitor, { race, from, intents }: RequestOf<'play'>) {
  const racer = await peekRacer(context, visitor, race)
  checkBatch(racer.run, from, intents.length)
  return storedBoard(context, visitor.player.id, racer)
}

export async function play(context: Context, visitor: Visitor, request: RequestOf<'play'>): Promise<null> {
  const { race, from } = request
  const [room, player] = [seatedRoom(visitor), visitor.player.id]
  const { boards } = context.caches
  const key = boardKey(race, player)
  const known = boards.get(key)
  const before = known?.moves === from ? known : await boardAt(context, visitor, request)
  const intents = parseMoves(before.game, request.intents)
  const board = await playOn(context, player, before, intents)
  const arrivedAt = context.clock.now()
  await new Promise((resolve, reject) =>
    context.moves.add({ visitor, room, race, from, intents, board, arrivedAt, misses: 0, resolve, reject }),
  )
  boards.set(key, board)
  return null
}

export async function log(context: Context, visitor: Visitor, { race, from }: RequestOf<'log'>) {
  const { room } = await peekRacer(context, visitor, race)
  return readLog(context, context.database.queries, room.id, visitor.player.id, from)
}

interface Accepted {
  play: Play
  row: MovesRow
}

/** Changes the room in memory, or throws and leaves it as it was. */
function accept({ announce, room, now }: Pick<Change, 'announce' | 'room' | 'now'>, play: Play): Accepted {
  const { visitor, race, from, intents, board } = play
  const player = visitor.player.id
  const { run } = checkRacer(room, visitor, race)
  checkBatch(run, from, intents.length)
  const text = JSON.stringify(intents)
  const progress = progressOf(board)
  if (progress !== run.progress)
    announce({ type: 'progress', room: room.id, update: { race, player, progress } })
  if (memberOf(room, player)?.hasWindows) {
    const batch = { race, from, intents: text.length <= RELAYED_LENGTH ? intents : undefined }
    announce({ type: 'moved', player, socket: visitor.socket.id, batch })
  }
  run.progress = progress
  run.moves = board.moves
  room.activeAt = now
  return { play, row: { room: room.id, player, position: from, intents: text } }
}

const acknowledge = ({ play }: Accepted) => play.resolve(null)

/** For a room that is gone, stays locked, or has something due, such as the end of its countdown. */
function playAlone(context: Context, play: Play): void {
  changeRoom(context, { id: play.room }, async (change) => {
    const accepted = accept(change, play)
    await change.trx.insertInto('puzzle_moves').values(accepted.row).execute()
    return accepted
  }).then(({ value }) => acknowledge(value), play.reject)
}

function storeGroup(context: Context, group: Play[]) {
  const { express, shared } = context.database
  const { lockRooms, write } = groupQueries(shared)
  return transact(context, express, async (trx, announce) => {
    const ids = new Set(group.map(({ room }) => room))
    const rows = new Map((await lockRooms(trx, [...ids])).map((row) => [row.id, row]))
    const now = context.clock.now()
    const changed = new Map<string, Room>()
    const outcome = { accepted: [] as Accepted[], again: [] as Play[], alone: [] as Play[] }

    for (const play of group) {
      const row = rows.get(play.room)
      if (!row) outcome[shared && ++play.misses < MISSES ? 'again' : 'alone'].push(play)
      // Until `wake_at` time does nothing to a room, and a move never brings that moment forward.
      else if (row.wake_at <= now) outcome.alone.push(play)
      else {
        try {
          const room: Room = changed.get(row.id) ?? JSON.parse(row.state)
          outcome.accepted.push(accept({ announce, room, now }, play))
          changed.set(row.id, room)
        } catch (error) {
          play.reject(error)
        }
      }
    }

    const states = [...changed].map(([id, room]) => ({ id, state: JSON.stringify(room) }))
    const moves = outcome.accepted.map(({ row }) => row)
    if (moves.length > 0) await write(trx, moves, states)
    return outcome
  })
}

/** Answers each move of the group, and returns those whose rooms were locked. It never fails. */
export async function commitMoves(context: Context, group: Play[]): Promise<Play[]> {
  try {
    const { accepted, again, alone } = await storeGroup(context, group)
    accepted.forEach(acknowledge)
    if (accepted.length > 0) context.load.noteCommit(accepted.length, accepted[0].play.arrivedAt)
    for (const play of alone) playAlone(context, play)
    return again
  } catch (err) {
    context.load.noteFailure()
    // Logged once, and not for each of a thousand players.
    context.config.logger.error({ err, moves: group.length }, 'could not store moves')
    for (const { reject } of group) reject(serverError())
    return []
  }
}
