import { randomBytes } from 'node:crypto'
import { sql } from 'kysely'
import type { Database, Queries, Tables } from './schema.js'

/** Any number that the host's own advisory locks are unlikely to use. */
const MIGRATION_LOCK = 0x70757a7a

const IN_ROOM = 'room text not null references puzzle_rooms (id) on delete cascade'

/** One entry for each version of the schema. A released entry never changes: add another, and a fixture. */
const MIGRATIONS: ((shared: boolean) => string[])[] = [
  (shared) => [
    `create table puzzle_rooms (id text primary key, team text not null, code text not null,
      maker text not null, daily text not null, wake_at bigint not null, state text not null,
      unique (team, code))`,
    'create index puzzle_rooms_by_wake on puzzle_rooms (wake_at)',
    'create index puzzle_rooms_by_maker on puzzle_rooms (team, daily, maker)',
    `create table puzzle_moves (${IN_ROOM}, player text not null, position integer not null,
      intents text not null, primary key (room, player, position)) ${shared ? '' : 'without rowid'}`,
    `create table puzzle_latest_rooms (player text not null, game text not null, ${IN_ROOM},
      primary key (player, game))`,
    'create index puzzle_latest_rooms_by_room on puzzle_latest_rooms (room)',
    'create table puzzle_instances (id text primary key, seen_at bigint not null)',
    `create table puzzle_connections (${IN_ROOM}, socket text not null, player text not null,
      instance text not null, primary key (room, socket))`,
    `create table puzzle_dailies (team text not null, game text not null, date text not null,
      puzzle text not null, primary key (team, game, date))`,
    'create table puzzle_players (id text primary key, name text not null)',
    `create table puzzle_results (race text not null, player text not null references puzzle_players (id),
      team text not null, game text not null, kind text not null, date text not null, place integer not null,
      elapsed integer not null, finished_at bigint not null, primary key (race, player), unique (race, place))`,
    'create index puzzle_results_by_table on puzzle_results (team, game, kind, place, date)',
    ...(shared
      ? [
          'create table puzzle_events (id bigserial unique, created_at timestamptz default now(), payload bytea)',
        ]
      : []),
  ],
  (shared) => [
    `create table puzzle_drawn_codes (team text not null, code text not null, drawn_at bigint not null,
      primary key (team, code))`,
    'create index puzzle_drawn_codes_by_age on puzzle_drawn_codes (drawn_at)',
    ...(shared ? ['drop table puzzle_events'] : []),
  ],
  (shared) => [
    'alter table puzzle_dailies rename column team to league',
    'alter table puzzle_players add column sub text',
    'alter table puzzle_players add column last_league text',
    'alter table puzzle_players add column last_team text',
    'alter table puzzle_players add column last_daily text',
    'create index puzzle_players_by_league on puzzle_players (last_league, last_team, last_daily)',
    "alter table puzzle_results add column league text not null default ''",
    'alter table puzzle_results add column struck integer not null default 0',
    'drop index puzzle_results_by_table',
    'update puzzle_results set league = team',
    // Each of these holds all that its queries read.
    `create index puzzle_results_by_league on puzzle_results
      (league, date, kind, game, team, elapsed, finished_at, player, race, struck)`,
    'create index puzzle_results_by_player on puzzle_results (player, kind, game, date)',
    `create index puzzle_race_wins on puzzle_results (team, game, player, date, finished_at)
      where kind = 'race' and place = 1 and struck = 0`,
    // A listing is a range of keys, so they must sort by their bytes.
    `create table puzzle_saves (owner text not null, key text ${shared ? 'collate "C"' : ''} not null,
      size integer not null, value text not null, primary key (owner, key))`,
    'create table puzzle_save_usage (owner text primary key, bytes bigint not null)',
  ],
]

async function readSetting(queries: Queries, name: Tables['puzzle_settings']['name'], initial: string) {
  await queries
    .insertInto('puzzle_settings')
    .values({ name, value: initial })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  const setting = queries.selectFrom('puzzle_settings').select('value').where('name', '=', name)
  return (await setting.executeTakeFirstOrThrow()).value
}

function refuseNewer(version: number): void {
  if (version > MIGRATIONS.length) {
    throw new Error(
      `it has schema version ${version}, and this server knows only ${MIGRATIONS.length}. Upgrade the server.`,
    )
  }
}

/**
 * Brings the schema up to date, and returns the salt of this database's ids. It is one transaction, where
 * Kysely's own migrator would leave an SQLite file half made after a crash.
 */
export function migrate({ queries, shared }: Database): Promise<string> {
  return queries.transaction().execute(async (trx) => {
    if (shared) await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(trx)
    await sql`create table if not exists puzzle_settings (name text primary key, value text not null)`.execute(
      trx,
    )
    const version = Number(await readSetting(trx, 'version', '0'))
    refuseNewer(version)
    for (const statement of MIGRATIONS.slice(version).flatMap((migration) => migration(shared))) {
      await sql.raw(statement).execute(trx)
    }
    const value = String(MIGRATIONS.length)
    await trx.updateTable('puzzle_settings').set({ value }).where('name', '=', 'version').execute()
    return readSetting(trx, 'salt', randomBytes(32).toString('hex'))
  })
}

/** Throws if a later release has migrated the tables under this running one. */
export async function checkVersion(queries: Queries): Promise<void> {
  const setting = queries.selectFrom('puzzle_settings').select('value').where('name', '=', 'version')
  refuseNewer(Number((await setting.executeTakeFirstOrThrow()).value))
}
