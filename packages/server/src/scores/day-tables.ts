import { sql } from 'kysely'
import { loadOnce } from '../cache.js'
import type { Context } from '../context.js'
import { pointsFor, sumByPerson, type PersonScore } from './ranking.js'

/** How a league did in one puzzle. */
export interface PuzzleTable {
  times: PersonScore[]
  points: PersonScore[]
}

export interface DayTables {
  games: Map<string, PuzzleTable>
  /** Each person's points in all games. */
  totals: PersonScore[]
}

export const dayKey = (league: string, date: string): string => `${date} ${league}`

async function readDay({ database }: Context, league: string, date: string): Promise<DayTables> {
  // One row for each team and game, since a driver takes far longer over a thousand rows than over one long text.
  const { rows } = await sql<{ game: string; team: string; finishes: string }>`
    select game, team, string_agg(player || ' ' || elapsed || ' ' || finished_at, ' ') as finishes
    from puzzle_results
    where league = ${league} and date = ${date} and kind = 'daily' and struck = 0
    group by game, team`.execute(database.queries)

  const timesByGame = new Map<string, PersonScore[]>()
  for (const { game, team, finishes } of rows) {
    const [times, words] = [timesByGame.get(game) ?? [], finishes.split(' ')]
    for (let at = 0; at < words.length; at += 3)
      times.push({ id: words[at], team, reachedAt: Number(words[at + 2]), score: Number(words[at + 1]) })
    timesByGame.set(game, times)
  }
  const games = new Map([...timesByGame].map(([game, times]) => [game, { times, points: pointsFor(times) }]))
  return { games, totals: sumByPerson([...games.values()].map(({ points }) => points)) }
}

/** A day is read once, and again only after one of its results has changed. */
export const dayTables = (context: Context, league: string, date: string): Promise<DayTables> =>
  loadOnce(context.caches.days, dayKey(league, date), () => readDay(context, league, date))
