import { addDays } from '@puzzle-widgets/core/internal'
import { loadOnce } from '../cache.js'
import type { Context } from '../context.js'
import { LIMITS } from '../limits.js'
import { dayKey } from './day-tables.js'

/** For each of a league's teams, how many of its people have solved a daily puzzle lately. */
export function regularsOf(
  { caches, database }: Context,
  league: string,
  today: string,
): Promise<Map<string, number>> {
  return loadOnce(caches.regulars, dayKey(league, today), async () => {
    const rows = await database.queries
      .selectFrom('puzzle_players')
      .select(({ fn }) => ['last_team', fn.countAll<number>().as('count')])
      .where('last_league', '=', league)
      .where('last_daily', '>', addDays(today, -LIMITS.regularDays))
      .groupBy('last_team')
      .execute()
    return new Map(rows.map(({ last_team, count }) => [last_team ?? '', count]))
  })
}
