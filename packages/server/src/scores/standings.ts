import { addDays, range, weekdayOf } from '@puzzle-widgets/core/internal'
import type { ContestPeriod, Standings } from '@puzzle-widgets/core/internal/race'
import { sql } from 'kysely'
import type { Context } from '../context.js'
import { LIMITS } from '../limits.js'
import { hasOrg, nameOfTeam } from '../sign-in/identity.js'
import type { RequestOf } from '../transport/messages.js'
import { scoresChannel } from '../transport/socket.js'
import type { Visitor } from '../visitor.js'
import { dayTables } from './day-tables.js'
import { leadersAnd, namedLeaders } from './leaders.js'
import { averageByTeam, rank, rankByTime, sumByPerson, type DayTables } from './ranking.js'

function datesOf(period: ContestPeriod, today: string): string[] {
  if (period === 'week') return range(weekdayOf(today)).map((back) => addDays(today, -back))
  return [period === 'daily' ? today : addDays(today, -1)]
}

/** How many of each team's people have solved a daily puzzle lately. */
async function countRegulars(
  { database }: Context,
  teams: Set<string>,
  today: string,
): Promise<Map<string, number>> {
  const names = JSON.stringify([...teams])
  const listed = database.shared
    ? sql`select json_array_elements_text(${names})`
    : sql`select value from json_each(${names})`
  const { rows } = await sql<{ team: string; count: number }>`
    select last_team as team, count(*) as count from puzzle_players
    where last_team in (${listed}) and last_daily > ${addDays(today, -LIMITS.regularDays)} group by last_team`.execute(
    database.queries,
  )
  return new Map(rows.map(({ team, count }) => [team, count]))
}

export async function standings(
  context: Context,
  { socket, player }: Visitor,
  { game, period }: RequestOf<'standings'>,
): Promise<Standings> {
  const watched = game ? [game] : [...context.config.games.keys()]
  await socket.join(watched.map((name) => scoresChannel(player.league, name)))
  const now = context.clock.now()
  const { date, endsAt } = context.dayAt(now)

  const days: DayTables[] = []
  for (const day of datesOf(period, date)) {
    if (days.length > 0) await context.pace.sockets.pause(player.id)
    days.push(await dayTables(context, player.league, day))
  }
  const points = sumByPerson(days.map((day) => (game ? (day.games.get(game) ?? []) : day.totals)))
  const times = game && period !== 'week' ? (days[0].games.get(game) ?? []) : undefined
  const people = times ? rankByTime(times) : rank(points, 'highest')
  const regulars =
    hasOrg(player) && (await countRegulars(context, new Set(points.map(({ team }) => team)), date))
  const teams = regulars ? leadersAnd(player.team, rank(averageByTeam(points, regulars), 'highest')) : []

  return {
    you: player.id,
    yourTeam: nameOfTeam(player.team),
    endsIn: endsAt - now,
    unit: times ? 'time' : 'points',
    people: await namedLeaders(context.database.queries, player, people),
    count: people.length,
    teams: teams.map(({ id, rank, score, players }) => {
      const name = nameOfTeam(id)
      return { id: name, name, rank, score, players }
    }),
  }
}
