import type { Queries, Tables } from '../database/schema.js'
import type { Identity } from '../sign-in/identity.js'

/** Keeps a finish for good, and the player's present name for all of their rows on the leaderboard. */
export async function recordResult(
  trx: Queries,
  { id, name, sub, team, league }: Identity,
  result: Omit<Tables['puzzle_results'], 'player' | 'team' | 'league' | 'struck'>,
): Promise<void> {
  const person = {
    name,
    sub: sub ?? null,
    last_league: league,
    last_team: team,
    last_daily: result.kind === 'daily' ? result.date : undefined,
  }
  await trx
    .insertInto('puzzle_players')
    .values({ id, ...person })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(person))
    .execute()
  await trx
    .insertInto('puzzle_results')
    .values({ ...result, player: id, team, league, struck: 0 })
    .execute()
}

/** Where this time stands in the league's table for the day, so far. */
export async function dailyRank(
  trx: Queries,
  table: { league: string; game: string; date: string },
  elapsed: number,
): Promise<number> {
  const { faster } = await trx
    .selectFrom('puzzle_results')
    .select(({ fn }) => fn.countAll<number>().as('faster'))
    .where(({ and }) => and({ ...table, kind: 'daily', struck: 0 }))
    .where('elapsed', '<', elapsed)
    .executeTakeFirstOrThrow()
  return faster + 1
}
