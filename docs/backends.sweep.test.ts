// Runs the manual's SQL, Java and check script with the real programs.
import { checkRecordStore } from '@puzzle-widgets/core'
import { RACE_PATH, RACE_PROTOCOL } from '@puzzle-widgets/core/internal/race'
import { attachRaceServer } from '@puzzle-widgets/server'
import { jwtVerify } from 'jose'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { tmpdir, userInfo } from 'node:os'
import { delimiter, join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { codeBlocks, listen, storeOver } from './testing/manual.js'

// Debian keeps `mariadbd` where only root looks.
const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` }
const run = (program, args, input?) =>
  execFileSync(program, args, { env, input, encoding: 'utf8', stdio: 'pipe' })
const isInstalled = (program) => !spawnSync(program, ['--version'], { env }).error

function need(skip, isThere: boolean, what: string): void {
  if (!isThere && process.env.REQUIRE_PROGRAMS === '1') throw new Error(`This test needs ${what}.`)
  skip(!isThere, `It needs ${what}.`)
}

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'manual-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** `bind` makes a script that prepares a statement and runs it, and `query` gives a script's rows as lines with tabs. */
async function checkSql(block, { query, bind, listArguments, rangeScan }) {
  const [create, list, set, remove] = block.replace(/^--.*/gm, '').split(';')
  query(create)
  // Starting a client for each row would be slow, so writes go with the next listing.
  const writes = []
  const table = {
    list(prefix) {
      const lines = query([...writes.splice(0), bind(list, listArguments(prefix))].join('\n')).split('\n')
      return lines.filter(Boolean).map((line) => line.split('\t'))
    },
    set: (key, json) => writes.push(bind(set, [key, json])),
    delete: (key) => writes.push(bind(remove, [key])),
  }
  const store = await storeOver(table, 'ann@example.com')
  await checkRecordStore(store, 'ann@example.com')

  const user = 'user:ann~40~example.com/'
  const longest = { key: user.padEnd(1000, '~'), value: `\0'\\😀${'a'.repeat(200_000)}` }
  await store.setMany([longest])
  expect(await store.list(user)).toEqual([longest])
  await store.setMany([...Array(100).keys()].map((index) => ({ key: user + index, value: index })))
  expect(await store.list(`${user}7`)).toHaveLength(11)
  expect(query(bind(list, listArguments(`${user}7`), 'EXPLAIN'))).toMatch(rangeScan)
}

const hexOf = (text) => Buffer.from(text).toString('hex')

it('shows MySQL’s statements, which meet the contract on MariaDB', async ({ skip }) => {
  need(skip, ['mariadbd', 'mariadb'].every(isInstalled), 'MariaDB')
  const folder = temporaryFolder()
  const options = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`]
  const socket = `--socket=${folder}/socket`
  run('mariadb-install-db', [...options, '--auth-root-authentication-method=normal'])
  const server = spawn(
    'mariadbd',
    [...options, socket, '--skip-networking', '--innodb-flush-log-at-trx-commit=0'],
    { env, stdio: 'ignore' },
  )
  const exit = once(server, 'exit')
  onTestFinished(async () => void (server.kill('SIGKILL'), await exit))
  const client = [
    '--no-defaults',
    socket,
    '--user=root',
    '--default-character-set=utf8mb4',
    '--batch',
    '--raw',
    '--skip-column-names',
  ]
  await vi.waitFor(() => run('mariadb', client, 'CREATE DATABASE puzzles'), {
    timeout: 60_000,
    interval: 200,
  })

  const literal = (text) => `_utf8mb4 X'${hexOf(text)}'`
  await checkSql(codeBlocks('backends', 'sql')[0], {
    query: (script) => run('mariadb', [...client, 'puzzles'], script),
    bind: (sql, values, verb = '') =>
      `EXECUTE IMMEDIATE ${literal(verb + sql)} USING ${values.map(literal)};`,
    listArguments: (prefix) => [prefix, prefix],
    rangeScan: /\trange\tPRIMARY/,
  })
})

it('shows PostgreSQL’s statements, which meet the contract', async ({ skip }) => {
  const url = process.env.TEST_DATABASE_URL
  need(skip, !!url && isInstalled('psql'), 'psql and TEST_DATABASE_URL')
  const schema = `manual_${process.pid}`
  // So small a table would be read whole, whatever its index.
  const settings = `SET search_path = ${schema}; SET enable_seqscan = off; SET client_encoding = 'UTF8';`
  const client = ['-XAtq', '--field-separator=\t', '--set=ON_ERROR_STOP=1', url]
  const query = (script) => run('psql', client, settings + script)
  query(`CREATE SCHEMA ${schema}`)
  onTestFinished(() => void query(`DROP SCHEMA ${schema} CASCADE`))

  const literal = (text) => `convert_from('\\x${hexOf(text)}', 'UTF8')`
  await checkSql(codeBlocks('backends', 'sql')[1], {
    query,
    bind: (sql, values, verb = '') =>
      `PREPARE one AS ${sql}; ${verb} EXECUTE one(${values.map(literal)}); DEALLOCATE one;`,
    listArguments: (prefix) => [prefix],
    rangeScan: /Index Cond: .*>=.* AND .*</,
  })
})

it('shows Java that signs a token which our server accepts', async ({ skip }) => {
  need(skip, isInstalled('javac'), 'a JDK')
  const [folder, secret] = [temporaryFolder(), 'a secret of 32 characters or more: 秘密']
  const name = '张三 😀\\","admin":true\n'
  // For these texts, JSON's strings are Java's too.
  const calls = [`"42", ${JSON.stringify(name)}, "财务", null, false`, '"7", "Ann", "IT", "Acme", true']
  const prints = calls.map((call) => `System.out.println(PuzzleToken.sign("${secret}", ${call}));`)
  const sources = {
    PuzzleToken: codeBlocks('sign-in', 'java')[0],
    Main: `class Main { public static void main(String[] args) throws Exception { ${prints.join('')} } }`,
  }
  const fileOf = (name) => join(folder, `${name}.java`)
  for (const [name, source] of Object.entries(sources)) writeFileSync(fileOf(name), source)
  run('javac', ['--release', '8', '-encoding', 'UTF-8', ...Object.keys(sources).map(fileOf)])
  // The default on Chinese Windows, which the example must not depend on.
  const tokens = run('java', ['-Dfile.encoding=GBK', '-cp', folder, 'Main']).trim().split('\n')

  const verified = await Promise.all(tokens.map((token) => jwtVerify(token, Buffer.from(secret))))
  const exp = expect.closeTo(Date.now() / 1000 + 12 * 3600, -4)
  expect(verified.map(({ payload }) => payload)).toEqual([
    { sub: '42', name, team: '财务', exp },
    { sub: '7', name: 'Ann', team: 'IT', org: 'Acme', admin: true, exp },
  ])

  const http = createServer()
  const server = await attachRaceServer(http, {
    secret,
    data: folder,
    logger: { info() {}, warn() {}, error() {} },
  })
  const url = await listen(http)
  onTestFinished(server.close)
  const { io } = createRequire(new URL('../packages/server/package.json', import.meta.url))(
    'socket.io-client',
  )
  function connect(token) {
    const options = { path: RACE_PATH, transports: ['websocket'], forceNew: true, reconnection: false }
    const socket = io(url, { ...options, auth: { protocol: RACE_PROTOCOL, token } })
    const answer = new Promise((resolve) =>
      socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false)),
    )
    return answer.finally(() => socket.close())
  }
  const forged = tokens[0].replace(/[^.]+$/, tokens[1].split('.')[2])
  expect(await Promise.all([...tokens, forged].map(connect))).toEqual([true, true, false])
})

it('shows a check script that prints the figures, or refuses with exit code 2', () => {
  const script = codeBlocks('backends', 'js').find((code) => code.includes('check-result.mjs'))
  // It imports the built package, as a backend does.
  const check = (input) =>
    spawnSync(process.execPath, ['--input-type=module', '--eval', script], {
      input,
      cwd: import.meta.dirname,
      encoding: 'utf8',
    })
  const ending = {
    ...{
      game: 'sliding',
      id: 'a',
      outcome: 'won',
      elapsed: 0,
      moves: 1,
      hints: 0,
      mistakes: 0,
      assisted: false,
    },
    puzzle: { rows: 2, cols: 2, tiles: [1, 2, 0, 3] },
    log: [{ type: 'move', move: 3, at: 0 }],
  }
  expect(JSON.parse(check(`\ufeff${JSON.stringify(ending)}`).stdout)).toMatchObject({
    outcome: 'won',
    rows: 2,
    moves: 1,
  })
  for (const [input, code] of [
    [JSON.stringify({ ...ending, game: 'chess' }), 'invalid-result'],
    ['{"game":', 'invalid-json'],
  ]) {
    const { status, stdout, stderr } = check(input)
    expect([status, stdout, JSON.parse(stderr).code]).toEqual([2, '', code])
  }
})
