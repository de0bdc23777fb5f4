import { PuzzleError } from '@puzzle-widgets/core'
import { sql } from 'kysely'
import { transact } from '../announcing.js'
import type { Context } from '../context.js'
import { COSTS } from '../pace.js'
import { nameOfTeam, type User } from '../sign-in/identity.js'

export interface ResultFilter {
  from?: string
  to?: string
  /** A token's `sub`. */
  user?: string
}

/** The order of the index by league, so that a page starts where the last one ended without counting rows. */
const ORDER = ['date', 'kind', 'game', 'team', 'elapsed', 'finished_at', 'player', 'race'] as const

/** A row's values for `ORDER`. */
export type Cursor = [string, string, string, string, number, number, string, string]

export type ListedResult = Awaited<ReturnType<typeof listResults>>['results'][number]

/** A page of the results in the admin's league, oldest day first. `next` is absent on the last page. */
export async function listResults(
  { database, signIn, pace }: Context,
  admin: User,
  { from, to, user }: ResultFilter,
  limit: number,
  after?: Cursor,
) {
  let query = database.queries
    .selectFrom('puzzle_results')
    .innerJoin('puzzle_players', 'id', 'player')
    .select([...ORDER, 'place', 'struck', 'name', 'sub'])
    .limit(limit + 1)
  for (const column of ORDER) query = query.orderBy(column)
  // A player's id holds their league. Naming that too would have SQLite search the whole league's rows.
  query = user
    ? query.where('player', '=', signIn.idIn(admin.league, user))
    : query.where('league', '=', admin.league)
  if (after) query = query.where(sql<boolean>`(${sql.raw(ORDER.join())}) > (${sql.join(after)})`)
  else if (from) query = query.where('date', '>=', from)
  if (to) query = query.where('date', '<=', to)

  const rows = await pace.http.run(admin.id, () => query.execute())
  pace.http.charge(admin.id, COSTS.request + rows.length * COSTS.row * 2)
  const last = rows.length > limit ? rows[limit - 1] : undefined
  return {
    results: rows.slice(0, limit).map((row) => ({
      id: `${row.race}.${row.player}`,
      date: row.date,
      game: row.game,
      kind: row.kind,
      user: row.sub,
      name: row.name,
      team: nameOfTeam(row.team),
      elapsed: row.elapsed,
      // A daily puzzle's rank changes as others finish, so it is no fact of the result.
      place: row.kind === 'race' ? row.place : null,
      finishedAt: new Date(row.finished_at).toISOString(),
      struck: row.struck === 1,
    })),
    next: last && (ORDER.map((column) => last[column]) as Cursor),
  }
}

/** It stays in the admin's list, and leaves every table. */
export function strikeResult(context: Context, { league }: User, id: string): Promise<void> {
  const [, race = '', player = ''] = /^([\w-]+)\.([\w-]+)$/.exec(id) ?? []
  return transact(context, context.database.queries, async (trx, announce) => {
    const struck = await trx
      .updateTable('puzzle_results')
      .set({ struck: 1 })
      .where(({ and }) => and({ race, player, league }))
      .returning(['game', 'date'])
      .executeTakeFirst()
    if (!struck) throw new PuzzleError('not-found', 'Your organisation or team has no result with this id.')
    announce({ type: 'scores', league, ...struck })
  })
}
