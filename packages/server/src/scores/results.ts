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
