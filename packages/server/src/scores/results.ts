import type { Queries, Tables } from '../database/schema.js'
import type { Identity } from '../transport/identity.js'

/** Keeps a finish for good, and the player's present name for all of their rows on the leaderboard. */
export async function recordResult(
  trx: Queries,
  { id, name, team }: Identity,
  result: Omit<Tables['puzzle_results'], 'player' | 'team'>,
): Promise<void> {
  await trx
    .insertInto('puzzle_players')
    .values({ id, name })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name }))
    .execute()
  await trx
    .insertInto('puzzle_results')
    .values({ ...result, player: id, team })
    .execute()
}

/** Where this time stands in the team's table for the day, so far. */
export async function dailyRank(
  trx: Queries,
  table: { team: string; game: string; date: string },
  elapsed: number,
): Promise<number> {
  const { faster } = await trx
    .selectFrom('puzzle_results')
    .select(({ fn }) => fn.countAll<number>().as('faster'))
    .where(({ and }) => and({ ...table, kind: 'daily', place: 1 }))
    .where('elapsed', '<', elapsed)
    .executeTakeFirstOrThrow()
  return faster + 1
}
