import { addDays } from '@puzzle-widgets/core/internal'
import type { Leaderboard, Standing } from '@puzzle-widgets/core/internal/race'
import { sql, type Expression } from 'kysely'
import type { Context } from '../context.js'
import type { Queries } from '../database/schema.js'
import { LIMITS } from '../limits.js'
import { currentAttempt } from '../rooms/daily.js'
import { scoresChannel } from '../transport/socket.js'
import type { Visitor } from '../visitor.js'

type Scores = Expression<{ player: string; score: number; reached_at: number }>

/** Of those who share a rank, whoever got there first is listed first. */
async function standings(
  queries: Queries,
  scores: Scores,
  best: 'asc' | 'desc',
  you: string,
): Promise<Standing[]> {
  const order = sql`order by score ${sql.raw(best)}`
  const { rows } = await sql<Standing>`
    select id, name, rank, score
    from (
      select player, score, rank() over (${order}) as rank,
        row_number() over (${order}, reached_at, player) as line
      from ${scores} as scores
    ) as ranked
    join puzzle_players on id = player
    where line <= ${LIMITS.leaders} or player = ${you}
    order by line`.execute(queries)
  return rows
}

export async function leaderboard(
  context: Context,
  { socket, player }: Visitor,
  { game }: { game: string },
): Promise<Leaderboard> {
  await socket.join(scoresChannel(player.team, game))
  const { queries } = context.database
  const now = context.clock.now()
  const { date, monday, endsAt } = context.dayAt(now)

  const firsts = (kind: 'race' | 'daily') =>
    queries.selectFrom('puzzle_results').where(({ and }) => and({ team: player.team, game, kind, place: 1 }))
  const timesOn = (day: string) =>
    firsts('daily')
      .where('date', '=', day)
      .select(['player', 'elapsed as score', 'finished_at as reached_at'])
  const wins = firsts('race')
    .groupBy('player')
    .select(({ fn }) => ['player', fn.countAll<number>().as('score'), fn.max('finished_at').as('reached_at')])

  const attempt = await currentAttempt(context, queries, player.id, game)

  return {
    you: player.id,
    date,
    endsIn: endsAt - now,
    attempt: attempt ? (attempt.phase === 'over' ? 'used' : 'started') : 'open',
    attemptDate: attempt?.daily?.date,
    daily: await standings(queries, timesOn(date), 'asc', player.id),
    yesterday: await standings(queries, timesOn(addDays(date, -1)), 'asc', player.id),
    week: await standings(queries, wins.where('date', '>=', monday), 'desc', player.id),
    allTime: await standings(queries, wins, 'desc', player.id),
  }
}
