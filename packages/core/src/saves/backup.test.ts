import { readFileSync } from 'node:fs'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { range } from '../game/range.js'
import { readResults } from '../records/results.js'
import { accountOf } from './account.js'
import * as backups from './backup.js'
import { bookmarksIn } from './bookmarks.js'
import { keyPart, OVERVIEW, userPrefix } from './keys.js'
import { clearResults } from './ledger.js'
import { createMemoryStore } from './memory-store.js'
import { upgradeOldSaves } from './old-saves.js'
import { settingsIn, writeSetting } from './settings.js'
import { pageOn, settle } from './testing/tab.js'
import { upgradeSaves } from './upgrade.js'

const createBackup = (store, userId) => backups.createBackup(pageOn(store, userId))
const restoreBackup = (store, userId, text) => backups.restoreBackup(pageOn(store, userId), text)
const resultsPrefix = (userId) => `${userPrefix(userId)}results/`

// Written by the widgets in format 1. It must open in every later release, so it is never regenerated.
const FIXTURE = readFileSync(new URL('fixtures/backup-v1.json', import.meta.url), 'utf8')
const { entries } = JSON.parse(FIXTURE)
const RESULT_KEY = Object.keys(entries).find((key) => key.endsWith('/won'))
const altered = (changes) => JSON.stringify({ ...JSON.parse(FIXTURE), ...changes })

/** Settings count by their values, since each is restored to an entry of its own. */
function contentIn(stored) {
  const all = Object.entries(stored)
  return [new Map(all.filter(([key]) => !key.startsWith('preferences/'))), settingsIn(new Map(all))]
}
const contentOf = async (store) => contentIn(JSON.parse(await createBackup(store, 'ann')).entries)

async function restored(userId = 'ann') {
  const store = createMemoryStore()
  await restoreBackup(store, userId, FIXTURE)
  return store
}

const outcomesIn = async (store, userId = 'ann') =>
  readResults(await pageOn(store, userId).read('results/')).results.map(
    ({ game, outcome }) => `${game} ${outcome}`,
  )

describe('a backup', () => {
  it('of format 1 restores whole, for that user alone', async () => {
    const store = await restored()
    expect(await contentOf(store)).toEqual(contentIn(entries))
    expect(await outcomesIn(store)).toEqual(['sliding won', 'sliding unfinished', 'sudoku unfinished'])
    expect(await outcomesIn(store, 'an')).toEqual([])
  })

  it('merges: it adds what is missing and changes nothing that is there', async () => {
    const store = await restored()
    const renamed = { ...entries[RESULT_KEY], name: 'Later name' }
    await store.set(userPrefix('ann') + RESULT_KEY, renamed)
    await store.delete([`${userPrefix('ann')}preferences/player/name`])
    expect(await restoreBackup(store, 'ann', `\uFEFF${FIXTURE}`)).toEqual({ added: 1, skipped: 0 })
    expect(await restoreBackup(store, 'ann', FIXTURE)).toEqual({ added: 0, skipped: 0 })
    expect(await contentOf(store)).toEqual(contentIn({ ...entries, [RESULT_KEY]: renamed }))
  })

  it('puts a restored game behind the one being played in its slot', async () => {
    const store = createMemoryStore()
    const start = Object.keys(entries).find((key) => /^saves\/sudoku.*start$/.test(key))
    const slot = userPrefix('ann') + start.split('/').slice(0, -2).join('/')
    await store.set(`${slot}/mine/000000000-tab`, { version: 1, type: 'hint', at: 0 })
    await restoreBackup(store, 'ann', FIXTURE)
    expect(await store.list(userPrefix('ann') + start)).toMatchObject([
      { value: { ...entries[start], startedAt: 0 } },
    ])
  })

  it('skips and counts entries that are damaged, newer or unknown', async () => {
    const result = entries[RESULT_KEY]
    const bad = {
      'results/a/end': { ...result, elapsed: -1 },
      'results/b/end': { ...result, version: 2 },
      'results/c/end': { ...result, difficulty: 'constructor' },
      'results/d/end': { ...result, variant: '__proto__' },
      'saves/x/start': null,
      other: result,
    }
    const report = await restoreBackup(
      createMemoryStore(),
      'ann',
      altered({ entries: { ...bad, [RESULT_KEY]: result } }),
    )
    expect(report).toEqual({ added: 1, skipped: 6 })
  })

  it.each([
    ['a size of null', (setup) => ({ ...setup, puzzle: { ...setup.puzzle, size: null } })],
    ['no puzzle', (setup) => ({ ...setup, puzzle: undefined })],
    ['an unknown level', (setup) => ({ ...setup, difficulty: 'constructor' })],
  ])('skips and counts all of a game with %s', async (_, spoil) => {
    const start = Object.keys(entries).find((key) => /^saves\/sudoku.*start$/.test(key))
    const text = altered({
      entries: { ...entries, [start]: { ...entries[start], setup: spoil(entries[start].setup) } },
    })
    const store = createMemoryStore()
    const { skipped } = await restoreBackup(store, 'ann', text)
    expect(skipped).toBe(Object.keys(entries).filter((key) => key.startsWith('saves/sudoku/')).length)
    expect(await store.list('user:ann/saves/sudoku/')).toEqual([])
  })

  it.each(['sudoku', 'lamps'])(
    'brings a game of %s in progress, which tiles then show as such',
    async (game) => {
      const store = createMemoryStore()
      await restoreBackup(store, 'ann', FIXTURE.replaceAll('saves/sudoku/', `saves/${game}/`))
      const account = pageOn(store, 'ann')
      const [overview, stop] = account.watch(OVERVIEW, () => {})
      onTestFinished(stop)
      await overview.lastRead
      await upgradeSaves(account, async () => ({ upgradeOldSaves }))
      expect(bookmarksIn(account, `saves/${game}/`)).toMatchObject([{ standing: { status: 'playing' } }])
    },
  )

  it('brings a setting that is empty here, and leaves one that is set', async () => {
    const [from, to] = [createMemoryStore(), createMemoryStore()]
    await to.set('user:/preferences/sliding/', { version: 1, values: { picture: '' } })
    await writeSetting(pageOn(to), 'sliding//hover', false)
    await from.set('user:/preferences/sliding/', { version: 1, values: { picture: 'cat', hover: true } })
    for (const added of [1, 0])
      expect(await restoreBackup(to, '', await createBackup(from, ''))).toEqual({ added, skipped: 0 })
    const settings = settingsIn(await pageOn(to).read(''))
    expect(Object.fromEntries(settings)).toEqual({ 'sliding//picture': 'cat', 'sliding//hover': false })
  })

  it('is written in as many bytes as characters, so one limit holds for writing and restoring', async () => {
    const text = await createBackup(await restored(), 'ann')
    expect([Buffer.byteLength(text), JSON.stringify(JSON.parse(text)).includes('测试')]).toEqual([
      text.length,
      true,
    ])
    expect(() => backups.checkBackupLength(backups.MAX_BACKUP_LENGTH + 1)).toThrow('up to 500000000 bytes')
  })

  it('of over 50 MB is restored, with reports of progress', async () => {
    const part = { version: 1, count: 1100, text: 'x'.repeat(48_000) }
    const parts = Object.fromEntries(
      Array.from({ length: 1100 }, (_, index) => [`pictures/a/${index}`, part]),
    )
    const shares = []
    const report = await backups.restoreBackup(
      pageOn(createMemoryStore()),
      altered({ entries: parts }),
      (share) => shares.push(share),
    )
    expect([report.added, shares]).toEqual([1100, [400 / 1100, 800 / 1100, 1]])
  })

  it.each([true, false])(
    'goes to a slow backend within the 64 kB of `keepalive`, with `setMany` %s',
    async (hasMany) => {
      vi.useFakeTimers()
      onTestFinished(() => void vi.useRealTimers())
      const store = createMemoryStore()
      let [length, most] = [0, 0]
      async function setMany(batch) {
        most = Math.max(most, (length += JSON.stringify(batch).length))
        await new Promise((resolve) => setTimeout(resolve, 2000))
        length -= JSON.stringify(batch).length
        for (const { key, value } of batch) await store.set(key, value)
      }
      const backend = {
        ...store,
        set: (key, value) => setMany([{ key, value }]),
        ...(hasMany && { setMany }),
      }
      const results = range(900).map((id) => [`results/${id}/won`, { ...entries[RESULT_KEY], id: `${id}` }])
      const restoring = restoreBackup(backend, 'ann', altered({ entries: Object.fromEntries(results) }))
      await vi.advanceTimersByTimeAsync(60_000)
      expect(await restoring).toEqual({ added: 900, skipped: 0 })
      expect(most).toBeLessThan(60_000)
    },
  )

  it('waits for its user if another signs in meanwhile', async () => {
    const store = createMemoryStore()
    const [ann, bo] = ['ann', 'bo'].map((user) => accountOf(store, user))
    ann.attend()
    const restoring = backups.restoreBackup(ann, FIXTURE)
    bo.attend()
    await settle()
    expect(await store.list('')).toEqual([])
    ann.attend()
    await restoring
    expect(await contentOf(store)).toEqual(contentIn(entries))
  })

  it('fails at once if the store does, and can then be restored again', async () => {
    const store = createMemoryStore()
    const refusing = { ...store, set: () => Promise.reject(new Error('503')) }
    await expect(restoreBackup(refusing, 'ann', FIXTURE)).rejects.toMatchObject({ code: 'storage-failed' })
    await restoreBackup(store, 'ann', FIXTURE)
    expect(await contentOf(store)).toEqual(contentIn(entries))
  })

  it.each(
    [
      ['cut short', FIXTURE.slice(0, 200), 'invalid-backup'],
      ['other JSON', '[1]', 'invalid-backup'],
      ['newer', altered({ version: 2 }), 'invalid-backup'],
      ['without entries', altered({ entries: 3 }), 'invalid-backup'],
    ].map(([name, text, code]) => ({ name, text, code })),
  )('that is $name is refused, and nothing is stored', async ({ text, code }) => {
    const store = createMemoryStore()
    await expect(restoreBackup(store, 'ann', text)).rejects.toMatchObject({ code })
    expect(await store.list('')).toEqual([])
  })
})

it('clears the results of one game, and leaves saves and unreadable entries', async () => {
  const store = await restored()
  await store.set(`${resultsPrefix('ann')}new/end`, { version: 2, game: 'sliding' })
  await clearResults(pageOn(store, 'ann'), 'sliding')
  expect(await outcomesIn(store)).toEqual(['sudoku unfinished'])
  expect(await store.list(`${resultsPrefix('ann')}new/`)).toHaveLength(1)
  expect(await store.list(`${userPrefix('ann')}saves/sliding/`)).not.toEqual([])
})

it('takes a game’s first ending, in whatever order it is listed', () => {
  const won = entries[RESULT_KEY]
  const all = [{ ...won, outcome: 'unfinished', at: 1 }, won, { ...won, outcome: 'revealed', at: won.at + 1 }]
  for (const values of [all, [...all].reverse()]) {
    expect(readResults(new Map(values.map((value) => [value.outcome, value]))).results).toEqual([won])
  }
})

it('gives every user id a key part of its own', () => {
  const parts = ['a/b', 'a~2f~b', 'a b', '张', '\ud800', ''].map((id) => keyPart(id))
  expect(new Set(parts).size).toBe(parts.length)
  expect(parts.join('')).toMatch(/^[\w.~-]+$/)
})
