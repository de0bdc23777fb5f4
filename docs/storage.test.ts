import { checkRecordStore } from '@puzzle-widgets/core'
import { expect, it, vi } from 'vitest'
import { exampleFunction, storeOver } from './testing/manual.js'

const tableIn = (rows) => ({
  list: (prefix) => [...rows].filter(([key]) => key.startsWith(prefix)),
  set: (key, json) => rows.set(key, json),
  delete: (key) => rows.delete(key),
})

it('shows a backend with which the HTTP store meets the contract', async () => {
  const rows = new Map()
  await checkRecordStore(await storeOver(tableIn(rows), 'ann@example.com'), 'ann@example.com')
  expect(rows.size).toBe(0)
})

it('shows a backend that refuses another user’s keys, and changes nothing', async () => {
  const [own, foreign] = ['user:an/results/a', 'user:ann/results/a']
  const rows = new Map([[foreign, '1']])
  const store = await storeOver(tableIn(rows), 'an')
  const requests = [
    () => store.list('user:ann/'),
    () => store.setMany([own, foreign].map((key) => ({ key, value: 2 }))),
    () => store.delete([foreign]),
  ]
  for (const request of requests)
    await expect(request()).rejects.toMatchObject({ details: { reason: 'forbidden' } })
  expect([...rows]).toEqual([[foreign, '1']])
})

it.each([
  ['set', { entries: [{ key: 1, value: {} }] }],
  ['set', { entries: [{ key: 'user:/a' }] }],
  ['list', null],
  ['list', { prefix: 'user:/é' }],
  ['delete', { keys: Array(101).fill('user:/a') }],
  ['constructor', {}],
])('shows a backend that refuses a malformed %s', async (route, body) => {
  expect(await exampleFunction('answer')({}, route, body)).toEqual([400, { code: 'invalid-message' }])
})

it('shows a `submit` that takes neither an error nor a login page for success', async () => {
  const post = (response) => {
    vi.stubGlobal('fetch', async () => response)
    return exampleFunction('post')({})
  }
  const login = Object.defineProperty(new Response('Sign in'), 'redirected', { value: true })
  for (const response of [new Response('', { status: 503 }), login])
    await expect(post(response)).rejects.toThrow('not stored')
  for (const status of [200, 422]) await expect(post(new Response('', { status }))).resolves.toBeUndefined()
})
