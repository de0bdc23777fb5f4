import { addDays } from '@puzzle-widgets/core/internal'
import { parseRaceSettings, type Seat } from '@puzzle-widgets/core/internal/race'
import type { Context } from '../context.js'
import type { Queries } from '../database/schema.js'
import { gameNamed } from '../games.js'
import { TIMES } from '../limits.js'
import type { Visitor } from '../visitor.js'
import { drawPuzzle } from './puzzle.js'
import type { Room } from './room.js'
import { admit, startRace } from './rules.js'
import { newRoom, takeSeat } from './seating.js'
import { insertRoom, peekRoom } from './store.js'

/** Being a primary key, this is what limits a player to one attempt. */
const attemptId = (player: string, game: string, date: string) => `${date}:${game}:${player}`

/** One that began before midnight and is still running, or else today's. */
export async function currentAttempt(
  { clock, dayAt }: Context,
  queries: Queries,
  player: string,
  game: string,
): Promise<Room | undefined> {
  const now = clock.now()
  const { date } = dayAt(now)
  const attemptOn = (day: string) => peekRoom(queries, attemptId(player, game, day), now)
  const late = await attemptOn(addDays(date, -1))
  return late && late.phase !== 'over' ? late : attemptOn(date)
}

/** Whoever asks first draws it, and everybody else gets theirs. */
async function teamPuzzle(
  trx: Queries,
  key: { team: string; game: string; date: string },
  draw: () => unknown,
): Promise<unknown> {
  const stored = trx
    .selectFrom('puzzle_dailies')
    .select('puzzle')
    .where(({ and }) => and(key))
  const row = await stored.executeTakeFirst()
  if (row) return JSON.parse(row.puzzle)
  await trx
    .insertInto('puzzle_dailies')
    .values({ ...key, puzzle: JSON.stringify(draw()) })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  return JSON.parse((await stored.executeTakeFirstOrThrow()).puzzle)
}

export function daily(
  context: Context,
  visitor: Visitor,
  { game, date: begunOn }: { game: string; date?: string },
): Promise<Seat> {
  const { player } = visitor
  const definition = gameNamed(context.config.games, game)
  const settings = parseRaceSettings(definition)
  const { date, endsAt } = context.dayAt(context.clock.now())

  async function locate(trx: Queries) {
    if (begunOn) return { id: attemptId(player.id, game, begunOn) }
    const current = await currentAttempt(context, trx, player.id, game)
    if (current) return { id: current.id }
    context.load.admit()
    const id = attemptId(player.id, game, date)
    do {
      const room = newRoom(context, visitor, settings)
      await insertRoom(trx, { ...room, id, daily: { date, keepUntil: endsAt + TIMES.idle } })
    } while (!(await peekRoom(trx, id, context.clock.now())))
    return { id }
  }

  return takeSeat(context, visitor, locate, async ({ trx, room, now }) => {
    if (room.race) return
    admit(room, player, now)
    const puzzle = await teamPuzzle(trx, { team: player.team, game, date }, () =>
      drawPuzzle(definition, settings),
    )
    startRace(room, puzzle, now + context.config.countdown)
  })
}

export async function resumeDaily(
  context: Context,
  visitor: Visitor,
  { games }: { games: string[] },
): Promise<Seat | null> {
  for (const game of games) {
    const attempt = await currentAttempt(context, context.database.queries, visitor.player.id, game)
    if (attempt?.daily && attempt.phase !== 'over')
      return daily(context, visitor, { game, date: attempt.daily.date })
  }
  return null
}
