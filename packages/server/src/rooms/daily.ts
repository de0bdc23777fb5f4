// A player's attempt at a daily puzzle is a room of one.

import { addDays } from '@puzzle-widgets/core/internal'
import type { Seat } from '@puzzle-widgets/core/internal/race'
import type { Context } from '../context.js'
import type { Queries } from '../database/schema.js'
import { gameNamed } from '../games.js'
import { TIMES } from '../limits.js'
import { dailySettings, leaguePuzzle } from '../puzzles/daily-puzzle.js'
import type { RequestOf } from '../transport/messages.js'
import type { Visitor } from '../visitor.js'
import type { Room } from './room.js'
import { admit, startRace } from './rules.js'
import { newRoom, takeSeat } from './seating.js'
import { insertRoom, peekRoom, peekRooms } from './store.js'

/** Being a primary key, this is what limits a player to one attempt. */
const attemptId = (player: string, game: string, date: string) => `${date}:${game}:${player}`

/** For each game, the attempt that began before midnight and is still running, or else today's. */
export async function currentAttempts(
  { clock, dayAt, database }: Context,
  player: string,
  games: readonly string[],
): Promise<(Room | undefined)[]> {
  const now = clock.now()
  const { date } = dayAt(now)
  const ids = games.map((game) => [addDays(date, -1), date].map((day) => attemptId(player, game, day)))
  const rooms = await peekRooms(database.queries, ids.flat(), now)
  return ids.map(([yesterday, today]) => {
    const late = rooms.get(yesterday)
    return late && late.phase !== 'over' ? late : rooms.get(today)
  })
}

async function startAttempt(context: Context, visitor: Visitor, request: RequestOf<'daily'>): Promise<Seat> {
  const { player } = visitor
  const { clock, config, load } = context
  const game = gameNamed(config.games, request.game)
  const { date, endsAt } = context.dayAt(clock.now())
  const id = attemptId(player.id, game.name, date)
  load.admit()
  const puzzle = await leaguePuzzle(context, player, game, date)

  async function locate(trx: Queries) {
    // Others may have filled the server while this waited for its turn.
    load.admit()
    for (;;) {
      const room = newRoom(context, visitor, dailySettings(game, player, date))
      const attempt = { ...room, id, daily: { date, keepUntil: endsAt + TIMES.idle } }
      // If it is the code that is taken, and not the id, another code is drawn.
      if ((await insertRoom(trx, attempt)) || (await peekRoom(trx, id, clock.now()))) return { id }
    }
  }

  return takeSeat(context, visitor, locate, ({ room, now }) => {
    if (room.race) return
    admit(room, player, now)
    startRace(room, puzzle, now + (request.isCountedDown ? 0 : config.countdown))
  })
}

export async function daily(context: Context, visitor: Visitor, request: RequestOf<'daily'>): Promise<Seat> {
  const { game, date } = request
  const player = visitor.player.id
  const id = date ? attemptId(player, game, date) : (await currentAttempts(context, player, [game]))[0]?.id
  return id ? takeSeat(context, visitor, { id }) : startAttempt(context, visitor, request)
}

export async function resumeDaily(
  context: Context,
  visitor: Visitor,
  { games }: { games: string[] },
): Promise<Seat | null> {
  const attempts = await currentAttempts(context, visitor.player.id, games)
  const running = attempts.find((attempt) => attempt && attempt.phase !== 'over')
  return running ? takeSeat(context, visitor, { id: running.id }) : null
}
