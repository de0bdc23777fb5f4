import { exec } from 'node:child_process'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { runCli } from '../testing/cli.js'
import { connect } from '../testing/client.js'
import { lacks } from '../testing/programs.js'
import { startSite, SUDOKU } from '../testing/site.js'
import { createStorage, POSTGRES_URL, restore as fromFixture } from '../testing/storage.js'
import { createWholeDatabase, queryOnce } from '../testing/whole-database.js'

const shell = promisify(exec)
const emptyFolder = async () => (await createStorage('SQLite')).options.data

async function serve(data: string) {
  const cli = runCli(['--guests', '--port', '0', '--data', data])
  const ann = await connect(await cli.listening(), { guest: { key: 'key', name: 'Ann' } })
  return {
    kill: () => cli.stop('SIGKILL'),
    makeRoom: async () => (await ann.ask('create', SUDOKU)).room.code,
    has: async (code: string) => (await ann.refusal('join', { code })) === undefined,
  }
}

async function finish(...args: string[]) {
  const { exited, output } = runCli(args)
  return { code: await exited, text: [...output.lines, output.errors].join('\n') }
}

it('backs up a running server, and restores over the log of a killed one, whose data is kept', async () => {
  const [data, file] = [await emptyFolder(), join(await emptyFolder(), 'monday.sqlite')]
  const first = await serve(data)
  const early = await first.makeRoom()
  expect(await finish('backup', file, '--data', data)).toMatchObject({ code: 0 })
  const late = await first.makeRoom()
  const refused = await finish('restore', file, '--data', data)
  expect(refused).toEqual({ code: 1, text: expect.stringContaining('Stop it first') })
  await first.kill()
  expect(statSync(join(data, 'races.sqlite-wal')).size).toBeGreaterThan(0)

  const { text } = await finish('restore', file, '--data', data)
  const restored = await serve(data)
  expect([await restored.has(early), await restored.has(late)]).toEqual([true, false])

  // What was kept is a killed server's folder, so this also backs up one of those.
  const [kept] = text.match(/(?<=is kept in ).*/) ?? []
  const [elsewhere, undo] = [await emptyFolder(), `${file}.undo`]
  expect(await finish('backup', undo, '--data', kept ?? '')).toMatchObject({ code: 0 })
  expect(await finish('restore', undo, '--data', elsewhere)).toMatchObject({ code: 0 })
  expect(await (await serve(elsewhere)).has(late)).toBe(true)
})

it.skipIf(lacks('prlimit'))('leaves no file when the disk fills up', async () => {
  const { data } = (await fromFixture('SQLite', 'version-2.sql')).options
  const target = await emptyFolder()
  const command = `prlimit --fsize=16384 "$NODE" --import tsx src/cli.ts backup "$FILE" --data "$DATA"`
  // A cache file that the limit cut short would spoil other runs.
  const env = { PATH: process.env.PATH, NODE: process.execPath, TSX_DISABLE_CACHE: '1' }
  const options = {
    cwd: new URL('../..', import.meta.url),
    env: { ...env, FILE: join(target, 'a'), DATA: data },
  }
  await expect(shell(command, options)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Cannot back up .*disk/),
  })
  expect(readdirSync(target)).toEqual([])
})

it.skipIf(!POSTGRES_URL || lacks('pg_dump'))('moves PostgreSQL’s data by the manual’s commands', async () => {
  const manual = readFileSync(new URL('../../../../docs/operations.md', import.meta.url), 'utf8').split('\n')
  const cwd = await emptyFolder()
  const documented = (program: string, DATABASE_URL: string) =>
    shell(manual.find((line) => line.startsWith(`${program} `)) ?? 'false', {
      cwd,
      env: { ...process.env, DATABASE_URL },
    })
  const [source, target] = [await createWholeDatabase(), await createWholeDatabase()]
  await queryOnce(source, 'create table customers (name text)')
  const site = await startSite('PostgreSQL', { databaseUrl: source })
  const { race, players } = await site.race()
  await players[0].solve(race)

  await documented('pg_dump', source)
  await documented('pg_restore', target)
  const catalog = `select indexdef as part from pg_indexes where tablename like 'puzzle%'
    union select pg_get_constraintdef(oid) from pg_constraint where conname like 'puzzle%' order by 1`
  expect(await queryOnce(target, catalog)).toEqual(await queryOnce(source, catalog))
  await expect(queryOnce(target, 'select from customers')).rejects.toThrow('does not exist')
  await expect(documented('pg_restore', target), 'it overwrites nothing').rejects.toThrow('already exists')

  const restored = await startSite('PostgreSQL', { databaseUrl: target })
  await restored.time.advance(site.instances[0].clock.now() - restored.instances[0].clock.now())
  const bo = await restored.user('Bo')
  expect((await bo.ask('leaderboard', { game: 'sudoku' })).allTime).toMatchObject([{ name: 'Ann', score: 1 }])
  await bo.ask('resume', { games: ['sudoku'] })
  expect(await bo.solve(race)).toMatchObject({ place: 2 })
})
