// What a group of moves runs: the same few statements, however many moves there are.

import { run } from './run.js'
import type { Queries, Tables } from './schema.js'

export type MovesRow = Tables['puzzle_moves']
type RoomRow = Pick<Tables['puzzle_rooms'], 'id' | 'state' | 'wake_at'>

interface GroupQueries {
  /** Leaves out a room that another transaction holds, so that one room cannot hold up all the rest. */
  lockRooms(trx: Queries, ids: string[]): Promise<RoomRow[]>
  write(trx: Queries, moves: MovesRow[], rooms: Pick<RoomRow, 'id' | 'state'>[]): Promise<void>
}

const SELECT_ROOMS = 'select id, state, wake_at from puzzle_rooms'
const INSERT_MOVES = 'insert into puzzle_moves (room, player, position, intents)'

const POSTGRES: GroupQueries = {
  lockRooms: (trx, ids) => run(trx, `${SELECT_ROOMS} where id = any($1) for update skip locked`, [ids]),
  async write(trx, moves, rooms) {
    const sql = `
      with appended as (${INSERT_MOVES}
        select room, player, position, intents from json_populate_recordset(null::puzzle_moves, $1))
      update puzzle_rooms set state = changed.state
      from json_to_recordset($2) as changed (id text, state text) where puzzle_rooms.id = changed.id`
    await run(trx, sql, [JSON.stringify(moves), JSON.stringify(rooms)])
  },
}

const SQLITE: GroupQueries = {
  lockRooms: (trx, ids) =>
    run(trx, `${SELECT_ROOMS} where id in (select value from json_each($1))`, [JSON.stringify(ids)]),
  async write(trx, moves, rooms) {
    const append = `${INSERT_MOVES}
      select value ->> 'room', value ->> 'player', value ->> 'position', value ->> 'intents' from json_each($1)`
    const update = `update puzzle_rooms set state = changed.value
      from json_each($1) as changed where puzzle_rooms.id = changed.key`
    await run(trx, append, [JSON.stringify(moves)])
    await run(trx, update, [JSON.stringify(Object.fromEntries(rooms.map(({ id, state }) => [id, state])))])
  },
}

export const groupQueries = (shared: boolean): GroupQueries => (shared ? POSTGRES : SQLITE)
