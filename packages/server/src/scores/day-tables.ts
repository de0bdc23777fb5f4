import { sql } from 'kysely'
import { loadOnce } from '../cache.js'
import type { Context } from '../context.js'
import { awardPoints, sumByPerson, type DayTables, type Finish } from './ranking.js'

export const dayKey = (league: string, date: string): string => `${date} ${league}`

async function readDay({ database }: Context, league: string, date: string): Promise<DayTables> {
  // One row for each team and game, since a driver takes far longer over a thousand rows than over one long text.
  const { rows } = await sql<{ game: string; team: string; finishes: string }>`
    select game, team, string_agg('"' || player || '",' || elapsed || ',' || finished_at, ',') as finishes
    from puzzle_results
    where league = ${league} and date = ${date} and kind = 'daily' and struck = 0
    group by game, team`.execute(database.queries)

  const games = new Map<string, Finish[]>()
  for (const { game, team, finishes } of rows) {
    const [list, values] = [games.get(game) ?? [], JSON.parse(`[${finishes}]`)]
    for (let at = 0; at < values.length; at += 3)
      list.push({ id: values[at], team, elapsed: values[at + 1], reachedAt: values[at + 2], score: 0 })
    games.set(game, list)
  }
  return { games, totals: sumByPerson([...games.values()].map(awardPoints)) }
}

/** A day is read once, and again only after one of its results has changed. */
export const dayTables = (context: Context, league: string, date: string): Promise<DayTables> =>
  loadOnce(context.caches.days, dayKey(league, date), () => readDay(context, league, date))
