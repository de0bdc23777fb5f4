import { addDays, range, weekdayOf } from '@puzzle-widgets/core/internal'
import type { ContestPeriod, Standings } from '@puzzle-widgets/core/internal/race'
import type { Context } from '../context.js'
import { hasOrg, nameOfTeam } from '../sign-in/identity.js'
import type { RequestOf } from '../transport/messages.js'
import { scoresChannel } from '../transport/socket.js'
import type { Visitor } from '../visitor.js'
import { dayTables } from './day-tables.js'
import { leadersAnd, namedLeaders } from './leaders.js'
import { averageByTeam, rank, rankByTime, sumByPerson, type DayTables } from './ranking.js'
import { regularsOf } from './regulars.js'

function datesOf(period: ContestPeriod, today: string): string[] {
  if (period === 'week') return range(weekdayOf(today)).map((back) => addDays(today, -back))
  return [period === 'daily' ? today : addDays(today, -1)]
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
  const regulars = hasOrg(player) && (await regularsOf(context, player.league, date))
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
