import type { Standing } from '@puzzle-widgets/core/internal/race'
import type { Queries } from '../database/schema.js'
import { LIMITS } from '../limits.js'
import { hasOrg, nameOfTeam, type Identity } from '../sign-in/identity.js'
import type { Ranked, Score } from './ranking.js'

/** The first rows, and then one's own if it is further down. */
export const leadersAnd = <Row extends Score>(own: string, rows: readonly Row[]): Row[] =>
  rows.filter(({ id }, index) => index < LIMITS.leaders || id === own)

/** What a player is shown of a table of people. */
export async function namedLeaders(
  queries: Queries,
  player: Identity,
  table: readonly Ranked<Score & { team?: string }>[],
): Promise<Standing[]> {
  const rows = leadersAnd(player.id, table)
  if (rows.length === 0) return []
  const ids = rows.map(({ id }) => id)
  const people = await queries
    .selectFrom('puzzle_players')
    .select(['id', 'name'])
    .where('id', 'in', ids)
    .execute()
  return rows.map(({ id, rank, score, team }) => ({
    id,
    name: people.find((person) => person.id === id)?.name ?? '',
    rank,
    score,
    team: team && hasOrg(player) ? nameOfTeam(team) : undefined,
  }))
}
