import { readFileSync } from 'node:fs'
import { checkRecordStore, createHttpStore } from '@puzzle-widgets/core'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { expect, it } from 'vitest'
import { LIMITS, RATES } from '../limits.js'
import { signToken } from '../testing/client.js'
import { START } from '../testing/clock.js'
import { callerOf } from '../testing/http.js'
import { startSite } from '../testing/site.js'
import { onEachBackend } from '../testing/storage.js'

const OPEN_API = JSON.parse(readFileSync(new URL('../../openapi.json', import.meta.url), 'utf8'))
const ajv = new Ajv2020({ strict: false }).addSchema(OPEN_API, 'api')
const JSON_SCHEMA = 'content/application~1json/schema'
const fits = (pointer: string, value: unknown) => ajv.validate(`api${pointer}/${JSON_SCHEMA}`, value)

const entry = (name: string, value: unknown = 1) => ({ key: `user:Ann/${name}`, value })
const ALL = { prefix: 'user:Ann/' }

/** Every exchange is held to the OpenAPI file. */
const heldToFile = (call) => async (operation: string, body: unknown) => {
  const reply = await call('POST', `store/${operation}`, body)
  const path = `#/paths/~1${operation}/post`
  const described = OPEN_API.paths[`/${operation}`].post.responses[reply.status]
  expect(fits(described.$ref ?? `${path}/responses/${reply.status}`, reply.json), reply.text).toBe(true)
  if ([200, 400].includes(reply.status) && typeof body === 'object')
    expect(fits(`${path}/requestBody`, body), JSON.stringify(body)).toBe(reply.status === 200)
  return reply
}

const storeOf = async (site, claims?: object, instance?: number) =>
  heldToFile(await site.caller('Ann', claims, instance))

onEachBackend((backend) => {
  it('meets the contract of a store, through createHttpStore', async () => {
    const site = await startSite(backend)
    const sub = 'ann@例.com'
    const token = await signToken({ sub, name: 'Ann', team: 'blue' })
    const store = createHttpStore(`${site.instances[0].url}${OPEN_API.servers[0].url}`, { token })
    await expect(checkRecordStore(store, sub)).resolves.toBeUndefined()
  })

  it('gives back any JSON, large or small, on another instance and after a restart', async () => {
    const site = await startSite(backend)
    const values = [
      null,
      0,
      '',
      '\0\ud800 张三',
      { ['__proto__']: [] },
      'x'.repeat(90_000),
      'y'.repeat(90_000),
    ]
    const entries = values.map((value, index) => entry(`${index}`, value))
    await (
      await storeOf(site)
    )('set', { entries: [entry('0', 'replaced'), ...entries] })
    await site.restart()
    expect((await (await storeOf(site, {}, 1))('list', ALL)).json).toEqual(entries)
  })

  it('lets a user reach only their own keys, and a guest none', async () => {
    const site = await startSite(backend, { guests: true })
    const ann = await storeOf(site, { org: 'acme' })
    await ann('set', { entries: [entry('a')] })
    const requests = { list: ALL, set: { entries: [entry('a', 2)] }, delete: { keys: [entry('a').key] } }
    const expired = await storeOf(site, { org: 'acme', exp: START / 1000 })
    for (const [operation, body] of Object.entries(requests)) {
      expect(
        (await (await storeOf(site, { org: 'acme', sub: 'An', admin: true }))(operation, body)).status,
      ).toBe(403)
      expect((await heldToFile(callerOf(site.instances[0].url))(operation, body)).status).toBe(401)
      expect((await expired(operation, body)).json.code).toBe('token-expired')
    }
    for (const prefix of ['user:', 'user:Ann']) expect((await ann('list', { prefix })).status).toBe(403)
    for (const namesake of [await storeOf(site, { org: 'other' }), await storeOf(site)]) {
      expect((await namesake('list', ALL)).json).toEqual([])
      await namesake('delete', requests.delete)
    }
    const inAnotherTeam = await storeOf(site, { org: 'acme', team: 'red' })
    expect((await inAnotherTeam('list', ALL)).json).toEqual([entry('a')])
  })

  it('refuses a malformed or large request whole, and names the cause', async () => {
    const site = await startSite(backend)
    const ann = await storeOf(site)
    const withGood = (bad: unknown) => ({ entries: [entry('good'), bad] })
    const nested = `{"entries":[{"key":"user:Ann/a","value":${'['.repeat(50_000)}${']'.repeat(50_000)}}]}`
    const cases: [string, unknown, number, string][] = [
      ['set', '{"entries":', 400, 'not JSON'],
      ['set', '', 400, 'not JSON'],
      ['set', Buffer.from('{"entries":[{"key":"user:Ann/a","value":"\xe9"}]}', 'latin1'), 400, 'UTF-8'],
      ['set', null, 400, 'not valid'],
      ['set', withGood({ key: 'user:Ann/a' }), 400, 'no "entries.1.value"'],
      ['set', withGood(entry('é')), 400, 'ASCII'],
      ['set', withGood(entry('a\0')), 400, 'ASCII'],
      ['set', withGood(entry('a'.repeat(LIMITS.keyLength))), 400, '1000'],
      ['set', { entries: Array(101).fill(entry('a')) }, 400, 'up to 100'],
      ['set', nested, 400, 'nested'],
      ['set', withGood({ key: 'user:Bo/a', value: 1 }), 403, 'user:Ann/'],
      ['set', withGood(entry('a', 'x'.repeat(LIMITS.bodyBytes))), 413, '262144 bytes'],
      ['list', {}, 400, 'no "prefix"'],
      ['delete', { keys: 'user:Ann/a' }, 400, 'a bad "keys"'],
    ]
    for (const [operation, body, status, words] of cases)
      expect(await ann(operation, body)).toMatchObject({
        status,
        json: { message: expect.stringContaining(words) },
      })
    expect((await ann('list', ALL)).json).toEqual([])
    expect(site.errors).toEqual([])
  })

  it('holds a user to their limit of bytes, and counts what is replaced and deleted', async () => {
    const site = await startSite(backend)
    const tabs = [await storeOf(site, {}, 0), await storeOf(site, {}, 1)]
    const [ann] = tabs
    const big = (name: string) => ({ entries: [entry(name, 'x'.repeat(1000))] })
    await Promise.all([...tabs, ...tabs, ...tabs].map((tab) => tab('set', big('a'))))
    await site.storage.execute(`update puzzle_save_usage set bytes = bytes + ${LIMITS.bytesPerUser - 2000}`)
    expect((await ann('set', big('b'))).json).toMatchObject({ code: 'store-full' })
    expect((await ann('set', big('a'))).status).toBe(200)
    await ann('delete', { keys: [entry('a').key] })
    expect((await ann('set', big('b'))).status).toBe(200)
    expect((await ann('list', ALL)).json).toEqual(big('b').entries)
  })

  it('acknowledges no write that failed', async () => {
    const site = await startSite(backend)
    const ann = await storeOf(site)
    await site.storage.execute('alter table puzzle_saves rename to hidden_saves')
    expect((await ann('set', { entries: [entry('a')] })).status).toBe(500)
    expect((await ann('list', ALL)).status).toBe(500)
    expect(site.errors).toHaveLength(2)
  })
})

it('limits each user’s rate, and nobody else’s', async () => {
  const site = await startSite('SQLite')
  const call = await site.caller('Ann')
  for (let sent = 0; sent < RATES.http.burst; sent++) await call('POST', 'store/delete', { keys: [] })
  const refused = await heldToFile(call)('list', ALL)
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '1'])
  expect((await (await storeOf(site, { team: 'red' }))('list', ALL)).status).toBe(200)
  site.time.skip(1000)
  expect((await call('POST', 'store/list', ALL)).status).toBe(200)
})

it('serves a page on an allowed origin, and names the cause to any other', async () => {
  const origin = 'https://admin.example.com'
  const call = await (await startSite('SQLite', { origins: [origin] })).caller('Ann')
  const asked = await call('OPTIONS', 'store/set', undefined, {
    origin,
    'access-control-request-headers': 'authorization',
  })
  expect(Object.fromEntries(asked.headers)).toMatchObject({
    'access-control-allow-origin': origin,
    'access-control-allow-headers': 'authorization',
  })
  expect((await call('POST', 'store/list', {}, { origin })).headers.get('access-control-allow-origin')).toBe(
    origin,
  )
  const refused = await call('POST', 'store/list', ALL, { origin: 'https://other.example.com' })
  expect([refused.json.code, refused.headers.get('access-control-allow-origin')]).toEqual([
    'origin-refused',
    null,
  ])
  expect((await call('GET', 'store/list')).json.message).toContain('POST /puzzle-widgets/store/list')
})
