import type { Leaderboard, RaceGame, RaceSettings, Seat } from '@puzzle-widgets/core/internal'
import type { Context, Visitor } from '../context.js'
import type { Queries } from '../database/schema.js'
import { TIMES } from '../limits.js'
import { drawPuzzle } from './draw.js'
import type { Puzzle, Room } from './room.js'
import { admit, catchUp, startRace } from './rules.js'
import { newRoom, takeSeat } from './seating.js'
import { insertRoom } from './store.js'

const SETTINGS: Record<RaceGame, RaceSettings> = {
  sudoku: { game: 'sudoku', size: 9, difficulty: 'easy' },
  sliding: { game: 'sliding', size: 4 },
}

/** Being a primary key, this is what limits a player to one attempt. */
const attemptId = (player: string, game: RaceGame, date: string) => `${date}:${game}:${player}`

async function findAttempt(queries: Queries, id: string): Promise<Room | undefined> {
  const row = await queries.selectFrom('puzzle_rooms').select('state').where('id', '=', id).executeTakeFirst()
  return row && JSON.parse(row.state)
}

/** Whoever asks first draws it, and everybody else gets theirs. */
async function teamPuzzle(
  trx: Queries,
  key: { team: string; game: RaceGame; date: string },
): Promise<Puzzle> {
  const stored = trx
    .selectFrom('puzzle_dailies')
    .select('puzzle')
    .where(({ and }) => and(key))
  const row = await stored.executeTakeFirst()
  if (row) return JSON.parse(row.puzzle)
  await trx
    .insertInto('puzzle_dailies')
    .values({ ...key, puzzle: JSON.stringify(drawPuzzle(SETTINGS[key.game])) })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  return JSON.parse((await stored.executeTakeFirstOrThrow()).puzzle)
}

export function daily(context: Context, visitor: Visitor, { game }: { game: RaceGame }): Promise<Seat> {
  const { player } = visitor
  const { date, endsAt } = context.dayAt(context.clock.now())
  const id = attemptId(player.id, game, date)

  async function locate(trx: Queries) {
    while (!(await findAttempt(trx, id))) {
      const room = newRoom(context, visitor, SETTINGS[game])
      await insertRoom(trx, { ...room, id, daily: { date, keepUntil: endsAt + TIMES.idle } })
    }
    return { id }
  }

  return takeSeat(context, visitor, locate, async ({ trx, room, now }) => {
    if (room.race) return
    admit(room, player, now)
    startRace(room, await teamPuzzle(trx, { team: player.team, game, date }), now + context.config.countdown)
  })
}

export async function attemptState(
  { database, clock }: Context,
  player: string,
  game: RaceGame,
  date: string,
): Promise<Leaderboard['attempt']> {
  const room = await findAttempt(database.queries, attemptId(player, game, date))
  if (!room) return 'open'
  catchUp(room, clock.now())
  return room.phase === 'over' ? 'used' : 'started'
}
