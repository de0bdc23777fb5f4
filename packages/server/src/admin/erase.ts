import { transact } from '../announcing.js'
import type { Context } from '../context.js'
import { changeRoom, unlessGone } from '../rooms/store.js'
import { changeStore } from '../saves/changes.js'
import { readPage } from '../saves/pages.js'
import { deletionOf } from '../saves/store-change.js'
import type { User } from '../sign-in/identity.js'

/** Their daily attempts are rooms of one, which close when they are left empty. */
async function eraseFromRooms(context: Context, player: string): Promise<void> {
  const rooms = context.database.queries.selectFrom('puzzle_rooms').select('id')
  for (const { id } of await rooms.where('state', 'like', `%${player}%`).execute()) {
    await changeRoom(context, { id }, async ({ trx, room }) => {
      room.members = room.members.filter((member) => member.id !== player)
      if (room.maker === player) room.maker = ''
      await trx.updateTable('puzzle_rooms').set({ maker: room.maker }).where('id', '=', id).execute()
      for (const table of ['puzzle_moves', 'puzzle_connections', 'puzzle_latest_rooms'] as const)
        await trx.deleteFrom(table).where('room', '=', id).where('player', '=', player).execute()
    }).catch(unlessGone)
  }
}

/** A page at a time, so that nobody else has to wait for a large store. */
async function eraseSaves(context: Context, owner: string): Promise<number> {
  for (let count = 0; ;) {
    const keys = (await readPage(context.database.queries, owner, '')).rows.map(({ key }) => key)
    if (keys.length === 0) return count
    await changeStore(context, { owner, values: deletionOf(keys) })
    count += keys.length
  }
}

/** Deletes all that is kept of a user of the admin's league, and returns how much that was. It can be repeated. */
export async function eraseUser(context: Context, admin: User, sub: string) {
  const { queries } = context.database
  const { league } = admin
  const player = context.signIn.idIn(league, sub)
  await eraseFromRooms(context, player)
  const saves = await eraseSaves(context, player)
  return transact(context, queries, async (trx, announce) => {
    const { numDeletedRows } = await trx
      .deleteFrom('puzzle_results')
      .where('player', '=', player)
      .executeTakeFirst()
    await trx.deleteFrom('puzzle_players').where('id', '=', player).execute()
    await trx.deleteFrom('puzzle_save_usage').where('owner', '=', player).where('bytes', '=', 0).execute()
    announce({ type: 'erased', league, player })
    return { results: Number(numDeletedRows), saves }
  })
}
