import { expect, it, vi } from 'vitest'
import { createBackup, restoreBackup } from './backup.js'
import { createMemoryStore } from './memory-store.js'
import { choosePicture, watchPicture } from './pictures.js'
import { settingsIn, watchSettings } from './settings.js'
import { pageOn, settle } from './testing/tab.js'

const PICTURE = `data:image/png;base64,${'0123456789'.repeat(60_000)}`
const SETTING = 'sliding//picture'

/** What a new page shows. */
async function shown(store, userId?: string, setting?: string) {
  const account = pageOn(store, userId)
  const picture = settingsIn(await account.read('')).get(SETTING)
  const ids = setting ?? picture
  return ids ? new Promise((resolve) => watchPicture(account, ids, resolve)) : undefined
}

function pageWithSettings(store, userId?: string) {
  const account = pageOn(store, userId)
  watchSettings(account, () => {})
  return account
}

it('keeps a picture for its user in small requests, and in their backup', async () => {
  const memory = createMemoryStore()
  const setMany = vi.fn(async (entries) => entries.forEach(({ key, value }) => memory.set(key, value)))
  const store = { ...memory, setMany }
  const ann = pageWithSettings(store, 'ann')
  await choosePicture(ann, SETTING, 'a', PICTURE)
  expect(await shown(store, 'bo')).toBeUndefined()
  await restoreBackup(pageOn(store, 'bo'), await createBackup(ann))
  await choosePicture(ann, SETTING, '', '')

  expect(await store.list('user:ann/pictures/')).toEqual([])
  expect(await shown(store, 'bo')).toBe(PICTURE)
  expect(Math.max(...setMany.mock.calls.map((call) => JSON.stringify(call).length))).toBeLessThan(64_000)
})

it('lets the last picture stand until the next is whole, and the one picked last win', async () => {
  const memory = createMemoryStore()
  let release
  const gate = new Promise((resolve) => (release = resolve))
  const set = async (key, value) =>
    memory.set(key, key.includes('/slow/') ? await gate.then(() => value) : value)
  const account = pageWithSettings({ ...memory, set })
  await choosePicture(account, SETTING, 'first', 'data:first')
  const slow = choosePicture(account, SETTING, 'slow', PICTURE)
  await settle()
  expect(await shown(memory)).toBe('data:first')

  await choosePicture(account, SETTING, 'last', 'data:last')
  release()
  await slow
  expect(await shown(memory)).toBe('data:last')
  expect(await memory.list('user:/pictures/')).toMatchObject([{ key: 'user:/pictures/last/0' }])
})

it('gives no picture that lacks a part or is an address, but an earlier one that a stored setting names', async () => {
  const store = createMemoryStore()
  for (const [id, url] of Object.entries({ cut: PICTURE, address: '/elsewhere.png', whole: 'data:whole' }))
    await choosePicture(pageOn(store), SETTING, id, url)
  await store.delete(['user:/pictures/cut/3'])
  const settings = ['cut', 'address', 'cut whole']
  const found = await Promise.all(settings.map((setting) => shown(store, undefined, setting)))
  expect(found).toEqual([undefined, undefined, 'data:whole'])
})
