// The database of a company that has played for a year.

import { randomUUID } from 'node:crypto'
import { addDays, GAMES, range, weekdayOf } from '@puzzle-widgets/core/internal'
import { sql } from 'kysely'
import { openDatabase } from '../src/database/open.js'
import { WAITS } from '../src/limits.js'
import { checkOptions } from '../src/options.js'
import { storeChanges } from '../src/saves/changes.js'
import { createSignIn } from '../src/sign-in/identity.js'
import { signToken } from '../src/testing/client.js'
import { makeStorage, POSTGRES_URL } from '../src/testing/databases.js'
import { systemClock } from '../src/time/clock.js'
import { startProcess } from './processes.js'

export const PLAYERS = 1000
const TEAMS = 30
const secret = randomUUID()

export type Company = Awaited<ReturnType<typeof createCompany>>

/** The teams are of very different sizes. */
export const tokenOf = (sub: number | string, claims = {}): Promise<string> =>
  signToken(
    {
      sub,
      name: `Player ${sub}`,
      org: 'company',
      team: Math.floor(Math.sqrt(Number(sub) || 0)) % TEAMS,
      ...claims,
    },
    secret,
  )

export async function createCompany() {
  const storage = await makeStorage(POSTGRES_URL ? 'PostgreSQL' : 'SQLite')
  const config = checkOptions({ secret, ...storage.options })
  const { database, salt } = await openDatabase(config, {
    ...WAITS,
    statement: WAITS.migration,
    answer: WAITS.migration,
  })
  const { queries } = database
  const signIn = createSignIn(config, salt, systemClock)
  const userOf = async (sub: number | string) => signIn.user(await tokenOf(sub))

  const today = new Date().toISOString().slice(0, 10)
  const users = await Promise.all(range(PLAYERS).map(userOf))
  await queries
    .insertInto('puzzle_players')
    .values(
      users.map(({ id, name, sub, team, league }) => ({
        id,
        name,
        sub,
        last_league: league,
        last_team: team,
        last_daily: addDays(today, -1),
      })),
    )
    .execute()
  await sql`create table bench_teams (player text, team text, number integer)`.execute(queries)
  const members = users.map(({ id, team }, number) => sql`(${id}, ${team}, ${number})`)
  await sql`insert into bench_teams values ${sql.join(members)}`.execute(queries)

  // Everybody has solved every game on each working day, and on each day of the last week.
  const dates = range(365, 1)
    .filter((back) => back <= 7 || weekdayOf(addDays(today, -back)) <= 5)
    .map((back) => addDays(today, -back))
    .reverse()
  await queries.transaction().execute(async (trx) => {
    for (const [day, date] of dates.entries()) {
      for (const [index, { name }] of GAMES.entries()) {
        await sql`insert into puzzle_results (race, player, team, league, game, kind, date, place, elapsed, finished_at)
          select ${`${date}-${name}-`} || number, player, team, ${users[0].league}, ${name}, 'daily', ${date}, 1,
            20000 + (number * 7919 + ${sql.lit((day * 6 + index) * 104_729)}) % 200000, ${sql.lit(Date.parse(date))} + number
          from bench_teams`.execute(trx)
      }
    }
  })
  if (POSTGRES_URL)
    for (const chore of ['vacuum analyze puzzle_results', 'checkpoint']) await storage.execute(chore)

  // The greedy player's store is nearly full, of both tiny entries and the largest.
  const greedy = await userOf('greedy')
  for (const [kind, requests, count, length] of [
    ['small', 200, 1000, 1],
    ['large', 80, 1, 250_000],
  ] as const) {
    for (const request of range(requests)) {
      const keys = range(count).map((at) => `user:greedy/${kind}/${request}-${at}`)
      const values = new Map(keys.map((key) => [key, `"${'x'.repeat(length)}"`]))
      await storeChanges(database, [{ owner: greedy.id, values }])
    }
  }
  await database.close()

  const env = { PUZZLE_WIDGETS_SECRET: secret, DATABASE_URL: storage.options.databaseUrl, TZ: 'UTC' }
  const start = () => startProcess(['dist/cli.js', '--port', '0', '--data', storage.options.data], env)
  return {
    results: dates.length * GAMES.length * PLAYERS,
    today,
    daysInWeek: weekdayOf(today),
    startServers: () => Promise.all(POSTGRES_URL ? [start(), start()] : [start()]),
    remove: storage.remove,
  }
}
