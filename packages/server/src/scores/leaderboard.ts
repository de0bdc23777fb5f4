import { addDays } from '@puzzle-widgets/core/internal'
import type { Leaderboard } from '@puzzle-widgets/core/internal/race'
import { sql } from 'kysely'
import type { Context } from '../context.js'
import { currentAttempts } from '../rooms/daily.js'
import { scoresChannel } from '../transport/socket.js'
import type { Visitor } from '../visitor.js'
import { dayTables } from './day-tables.js'
import { namedLeaders } from './leaders.js'
import { rank, rankByTime } from './ranking.js'

export async function leaderboard(
  context: Context,
  { socket, player }: Visitor,
  { game }: { game: string },
): Promise<Leaderboard> {
  await socket.join(scoresChannel(player.league, game))
  const { queries } = context.database
  const now = context.clock.now()
  const { date, monday, endsAt } = context.dayAt(now)

  async function timesOn(day: string) {
    const { games } = await dayTables(context, player.league, day)
    return namedLeaders(queries, player, rankByTime(games.get(game) ?? []))
  }

  async function winsSince(day: string) {
    const wins = await queries
      .selectFrom('puzzle_results')
      .where(({ and }) => and({ team: player.team, game }))
      // Written out, so that the database sees that its index of wins applies.
      .where(sql<boolean>`kind = 'race' and place = 1 and struck = 0`)
      .where('date', '>=', day)
      .groupBy('player')
      .select(({ fn }) => [
        'player as id',
        fn.countAll<number>().as('score'),
        fn.max('finished_at').as('reachedAt'),
      ])
      .execute()
    return namedLeaders(queries, player, rank(wins, 'highest'))
  }

  const [attempt] = await currentAttempts(context, player.id, [game])

  return {
    you: player.id,
    date,
    endsIn: endsAt - now,
    attempt: attempt ? (attempt.phase === 'over' ? 'used' : 'started') : 'open',
    attemptDate: attempt?.daily?.date,
    daily: await timesOn(date),
    yesterday: await timesOn(addDays(date, -1)),
    week: await winsSince(monday),
    allTime: await winsSince(''),
  }
}
