// The room to which a player returns after a reload: one for each game.

import type { Queries } from '../database/schema.js'
import type { Identity } from '../sign-in/identity.js'
import { isPlaying, memberOf, type Room } from './room.js'
import { catchUp } from './rules.js'
import type { Change } from './store.js'

/** A player who has moved to another team does not return to the rooms of the old one. */
async function latestRooms(queries: Queries, { id: player, team }: Identity, now: number) {
  const rows = await queries
    .selectFrom('puzzle_latest_rooms')
    .innerJoin('puzzle_rooms', 'id', 'room')
    .select(['id', 'game', 'state'])
    .where('player', '=', player)
    .where('team', '=', team)
    .execute()
  return rows.map(({ id, game, state }) => {
    const room: Room = JSON.parse(state)
    catchUp(room, now)
    const member = memberOf(room, player)
    return { id, game, isRunning: member !== undefined && isPlaying(member) }
  })
}

/** A look into another room does not replace a race that the player is running. */
export async function rememberRoom({ trx, room, now }: Change, player: Identity): Promise<void> {
  const { game } = room.settings
  const known = (await latestRooms(trx, player, now)).find((latest) => latest.game === game)
  if (known?.id === room.id || known?.isRunning) return
  await trx
    .insertInto('puzzle_latest_rooms')
    .values({ player: player.id, game, room: room.id })
    .onConflict((conflict) => conflict.columns(['player', 'game']).doUpdateSet({ room: room.id }))
    .execute()
}

/** The ids of the player's latest rooms of these games, in their order, but with running races first. */
export async function roomsToResume(
  queries: Queries,
  player: Identity,
  games: readonly string[],
  now: number,
): Promise<string[]> {
  return (await latestRooms(queries, player, now))
    .filter(({ game }) => games.includes(game))
    .sort(
      (a, b) => Number(b.isRunning) - Number(a.isRunning) || games.indexOf(a.game) - games.indexOf(b.game),
    )
    .map(({ id }) => id)
}
