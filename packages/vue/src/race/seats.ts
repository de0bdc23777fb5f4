import type { RoomView, Seat } from '@puzzle-widgets/core/internal/race'
import type { Connection } from './useConnection.js'

/** A code belongs to a team, and a daily attempt to its player, who may have changed teams since it began. */
export const rejoin = ({ request }: Connection, { code, daily, settings }: RoomView): Promise<Seat> =>
  daily ? request('daily', { game: settings.game, date: daily }) : request('join', { code })

/** A seat comes with the first page of the player's log. Only a race that they are still playing needs the rest. */
export async function withWholeLog({ request }: Connection, seat: Seat): Promise<Seat> {
  const { race, players } = seat.room
  const isPlaying = players.some(({ id, status }) => id === seat.you && status === 'playing')
  const log = [...seat.log]
  while (race && isPlaying && log.length < seat.moves) {
    const page = await request('log', { race: race.id, from: log.length })
    if (page.length === 0) break
    log.push(...page)
  }
  return { ...seat, log }
}
