import type { RaceIntent } from '@puzzle-widgets/core/internal/race'
import type { Context } from '../context.js'
import type { Queries } from '../database/schema.js'
import { COSTS } from '../pace.js'

/** A log is read about so many intents at a time, since a whole one can be megabytes. */
const PAGE = 200

/** A page of a player's log. `from` is 0, or where the page before it ended. */
export async function readLog(
  { pace }: Context,
  queries: Queries,
  room: string,
  player: string,
  from = 0,
): Promise<RaceIntent[]> {
  const rows = await queries
    .selectFrom('puzzle_moves')
    .select('intents')
    .where('room', '=', room)
    .where('player', '=', player)
    .where('position', '>=', from)
    .where('position', '<', from + PAGE)
    .orderBy('position')
    .execute()
  return rows.flatMap(({ intents }): RaceIntent[] => {
    pace.sockets.charge(player, COSTS.row + intents.length * COSTS.byte)
    return JSON.parse(intents)
  })
}

export async function clearLogs(trx: Queries, room: string): Promise<void> {
  await trx.deleteFrom('puzzle_moves').where('room', '=', room).execute()
}
