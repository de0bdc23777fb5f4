// Moves are committed in groups. Each is checked under its room's lock, and answered only after the commit.

import { PuzzleError } from '@puzzle-widgets/core'
import { transact } from '../announcing.js'
import type { Context } from '../context.js'
import { groupQueries, type MovesRow } from '../database/group-queries.js'
import { gameNamed } from '../games.js'
import { LIMITS } from '../limits.js'
import { serverError } from '../transport/errors.js'
import { parseMoves } from '../transport/messages.js'
import type { Visitor } from '../visitor.js'
import { replayBoard, type Board } from './board.js'
import { readLog } from './log.js'
import type { Play } from './move-queue.js'
import { checkRacer, checkStarted, seatedRoom } from './racing.js'
import type { Room, Run } from './room.js'
import { changeRoom, type Change } from './store.js'

/** After this many groups have passed a locked room over, a move waits for the lock by itself. */
const MISSES = 8

export function play(
  { moves, clock }: Context,
  visitor: Visitor,
  { race, from, intents }: Pick<Play, 'race' | 'from' | 'intents'>,
): Promise<null> {
  const room = seatedRoom(visitor)
  return new Promise((resolve, reject) =>
    moves.add({ visitor, room, race, from, intents, arrivedAt: clock.now(), misses: 0, resolve, reject }),
  )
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

interface Accepted {
  play: Play
  board: Board
  row: MovesRow
}

/** Changes the room in memory, or throws and leaves it as it was. */
async function judge(
  context: Context,
  { trx, announce, room, now }: Omit<Change, 'close'>,
  play: Play,
): Promise<Accepted> {
  const { visitor, from } = play
  const player = visitor.player.id
  const { race, run } = checkRacer(room, visitor, play.race)
  checkStarted(room)
  const game = gameNamed(context.config.games, room.settings.game)
  const intents = parseMoves(game, play.intents)
  checkBatch(run, from, intents.length)
  let board = visitor.cached?.race === race.id ? visitor.cached.board : undefined
  if (board?.moves !== from) {
    // A replay costs far more than a move, so it is not allowed at the rate of moves.
    if (from > 0) context.limiters.request.take(player)
    board = replayBoard(game, race.puzzle, from > 0 ? await readLog(trx, room.id, player) : [])
  }
  // The board is cached again only after the commit, so a refused batch leaves no trace.
  visitor.cached = undefined
  board.play(intents)

  const progress = board.progress()
  if (progress !== run.progress)
    announce({ type: 'progress', room: room.id, update: { race: race.id, player, progress } })
  run.progress = progress
  run.moves = board.moves
  room.activeAt = now
  return { play, board, row: { room: room.id, player, position: from, intents: JSON.stringify(intents) } }
}

function acknowledge({ play, board }: Accepted): void {
  play.visitor.cached = { race: play.race, board }
  play.resolve(null)
}

/** For a room that is gone, stays locked, or has something due, such as the end of its countdown. */
function playAlone(context: Context, play: Play): void {
  changeRoom(context, { id: play.room }, async (change) => {
    const accepted = await judge(context, change, play)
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
          outcome.accepted.push(await judge(context, { trx, announce, room, now }, play))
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
