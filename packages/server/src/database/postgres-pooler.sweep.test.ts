import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'kysely'
import { describe, expect, it, onTestFinished } from 'vitest'
import { TIMES } from '../limits.js'
import { runCli } from '../testing/cli.js'
import { lacks, startProgram } from '../testing/programs.js'
import { PATIENT, racer, startSite, type Site } from '../testing/site.js'
import { POSTGRES_URL } from '../testing/storage.js'
import { createWholeDatabase, queryOnce } from '../testing/whole-database.js'
import { openPostgres } from './postgres.js'

const CAUSE_AND_CURE = /transaction mode.*session mode.*DATABASE_DIRECT_URL/
const SESSION_STATE = `select current_setting('statement_timeout') as statement,
  current_setting('idle_in_transaction_session_timeout') as idle,
  array(select pg_listening_channels()) as channels`
const UNTOUCHED = [{ statement: '0', idle: '0', channels: [] }]
const SOON = { timeout: 100_000 }

/** PgBouncer in front of an empty database. What is not given keeps its default. */
async function startPgBouncer(...settings: string[]) {
  const directUrl = await createWholeDatabase()
  const url = new URL(directUrl)
  const [user, password] = [url.username, url.password].map(decodeURIComponent)
  const { port } = await startProgram({
    name: 'pgbouncer',
    ready: 'process up',
    configure(folder, port) {
      const lines = [
        '[databases]',
        `* = host=${url.hostname} port=${url.port || 5432}`,
        '[pgbouncer]',
        'listen_addr = 127.0.0.1',
        `listen_port = ${port}`,
        'unix_socket_dir =',
        'auth_type = scram-sha-256',
        'auth_file = users.txt',
        `admin_users = ${user}`,
        ...settings,
      ]
      writeFileSync(join(folder, 'users.txt'), `"${user}" "${password}"\n`)
      writeFileSync(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`)
      return ['pgbouncer.ini']
    },
  })
  url.host = `127.0.0.1:${port}`
  const setMode = (mode: string) => queryOnce(new URL('/pgbouncer', url).href, `set pool_mode = '${mode}'`)
  return { url: url.href, directUrl, setMode }
}

function health({ time, instances }: Site): Promise<boolean[]> {
  time.skip(TIMES.probe)
  return Promise.all(instances.map(({ isHealthy }) => isHealthy()))
}

/** The two players are on different instances. */
async function expectRaceToWork(site: Site): Promise<void> {
  const { race, players } = await site.race()
  await players[0].solve(race)
  await players[1].hears('room', (room) => racer(room, 'Ann')?.place === 1)
  expect((await players[1].ask('leaderboard', { game: 'sudoku' })).allTime).toMatchObject([{ name: 'Ann' }])
  expect(await health(site)).toEqual([true, true])
}

describe.skipIf(!POSTGRES_URL || lacks('pgbouncer'))('through PgBouncer', () => {
  it('races with its default settings, which are session mode', async () => {
    const site = await startSite('PostgreSQL', { databaseUrl: (await startPgBouncer()).url })
    await expectRaceToWork(site)
    expect([...site.errors, ...site.warnings]).toEqual([])
  })

  it('races in transaction mode with a direct URL, and leaves nothing in the shared session', async () => {
    const { url, directUrl } = await startPgBouncer('pool_mode = transaction', 'default_pool_size = 1')
    const site = await startSite('PostgreSQL', { databaseUrl: url, databaseDirectUrl: directUrl })
    await expectRaceToWork(site)
    expect([...site.errors, ...site.warnings]).toEqual([])
    expect(await queryOnce(url, SESSION_STATE)).toEqual(UNTOUCHED)
  })

  it('keeps its time limits in transaction mode, in and out of transactions', async () => {
    const { url } = await startPgBouncer('pool_mode = transaction', 'default_pool_size = 1')
    const waits = { ...PATIENT }
    const { queries, close } = openPostgres(url, waits, console)
    onTestFinished(close)
    const state = sql.raw(SESSION_STATE)
    const limited = [{ statement: '100s', idle: '100s' }]
    expect((await state.execute(queries)).rows).toMatchObject(limited)
    expect((await queries.transaction().execute((trx) => state.execute(trx))).rows).toMatchObject(limited)

    waits.statement = 50
    await expect(sql`select pg_sleep(100)`.execute(queries)).rejects.toThrow('statement timeout')
    expect(await queryOnce(url, SESSION_STATE)).toEqual(UNTOUCHED)
  })

  it('answers 503 in transaction mode, says why, and recovers in session mode', async () => {
    const { url, setMode } = await startPgBouncer('pool_mode = transaction')
    const cli = runCli(['--guests', '--port', '0'], { DATABASE_URL: url })
    const server = await cli.listening()
    const status = async () => (await fetch(`${server}/healthz`)).status
    expect(await status()).toBe(503)
    await setMode('session')
    await expect.poll(status, SOON).toBe(200)
    expect(cli.output.lines.filter((line) => CAUSE_AND_CURE.test(line))).toHaveLength(1)
  })

  it('subscribes no shared session to anything in transaction mode', async () => {
    const { url } = await startPgBouncer('pool_mode = transaction', 'default_pool_size = 1')
    const site = await startSite('PostgreSQL', { databaseUrl: url })
    expect(await health(site)).toEqual([false, false])
    expect(await queryOnce(url, SESSION_STATE)).toEqual(UNTOUCHED)
  })

  it('is not fooled by a pool that hands out its sessions in turn', async () => {
    const { url } = await startPgBouncer('pool_mode = transaction', 'server_round_robin = 1')
    await Promise.all(Array.from({ length: 8 }, () => queryOnce(url, 'select pg_sleep(0.3)')))
    const cli = runCli(['--guests', '--port', '0'], { DATABASE_URL: url })
    expect((await fetch(`${await cli.listening()}/healthz`)).status).toBe(503)
    expect(cli.output.lines.join('\n')).toMatch(CAUSE_AND_CURE)
  })

  it('notices a change to transaction mode while it runs', async () => {
    const { url, setMode } = await startPgBouncer()
    const cli = runCli(['--guests', '--port', '0'], { DATABASE_URL: url })
    const server = await cli.listening()
    await setMode('transaction')
    await expect.poll(() => cli.output.lines.join('\n'), SOON).toMatch(CAUSE_AND_CURE)
    expect((await fetch(`${server}/healthz`)).status).toBe(503)
  })

  it('is not satisfied by a direct URL that names another database', async () => {
    const { url } = await startPgBouncer('pool_mode = transaction')
    const env = { DATABASE_URL: url, DATABASE_DIRECT_URL: POSTGRES_URL }
    const cli = runCli(['--guests', '--port', '0'], env)
    expect((await fetch(`${await cli.listening()}/healthz`)).status).toBe(503)
    expect(cli.output.lines.join('\n')).toMatch(/DATABASE_DIRECT_URL.* the same database/)
  })
})
