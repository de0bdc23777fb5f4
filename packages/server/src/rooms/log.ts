import type { RaceIntent } from '@puzzle-widgets/core/internal/race'
import type { Queries } from '../database/schema.js'

export async function readLog(trx: Queries, room: string, player: string): Promise<RaceIntent[]> {
  const rows = await trx
    .selectFrom('puzzle_moves')
    .select('intents')
    .where('room', '=', room)
    .where('player', '=', player)
    .orderBy('position')
    .execute()
  return rows.flatMap(({ intents }): RaceIntent[] => JSON.parse(intents))
}

export async function clearLogs(trx: Queries, room: string): Promise<void> {
  await trx.deleteFrom('puzzle_moves').where('room', '=', room).execute()
}
