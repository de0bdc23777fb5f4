import fc from 'fast-check'
import { expect, it, onTestFinished, vi } from 'vitest'
import { addDays, dateOfDay } from '../game/days.js'
import { range } from '../game/range.js'
import { readDayList } from '../records/day-list.js'
import { holdsRecord } from '../records/summary.js'
import { OVERVIEW } from './keys.js'
import { clearResults, watchResults, watchSummary, writeResult } from './ledger.js'
import { createMemoryStore } from './memory-store.js'
import { pageOn, settle } from './testing/tab.js'

const BASE = {
  game: 'sliding',
  rows: 4,
  cols: 4,
  outcome: 'won',
  elapsed: 9,
  moves: 9,
  hints: 0,
  mistakes: 0,
}
const resultAt = (index, fields = {}) => ({
  ...BASE,
  assisted: false,
  id: `g${index}`,
  at: index + 1,
  ...fields,
})

async function device(store) {
  const account = pageOn(store)
  const seen = { summary: undefined, results: undefined }
  watchSummary(account, (summary) => (seen.summary = summary))
  await settle()
  async function record(result) {
    writeResult(account, result.outcome, result)
    await settle()
  }
  return { account, seen, record }
}

async function storeWith(count) {
  const store = createMemoryStore()
  for (const index of range(count)) {
    const daily = addDays('2000-01-01', index + Math.floor(index / 5) * 2)
    await store.set(`user:/results/g${index}/won`, { ...resultAt(index, { daily }), version: 1 })
  }
  return store
}

it('agrees with a plain count over all results, whichever of two devices records them', async () => {
  const game = fc.record({
    by: fc.nat(1),
    outcome: fc.constantFrom('won', 'won', 'won', 'lost'),
    elapsed: fc.nat(9),
    assisted: fc.boolean(),
    days: fc.constantFrom(0, 1, 1, 1, 2),
  })
  const property = fc.asyncProperty(
    fc.array(game, { minLength: 1, maxLength: 60, size: 'max' }),
    async (games) => {
      const store = createMemoryStore()
      const devices = [await device(store), await device(store)]
      const results = []
      let daily = '2028-02-10'
      for (const [index, { by, days, ...fields }] of games.entries()) {
        results.push(resultAt(index, { ...fields, daily: (daily = addDays(daily, days)) }))
        devices[by].account.refresh()
        await settle()
        await devices[by].record(results[index])
      }

      const { summary } = (await device(store)).seen
      const wins = results.filter(({ outcome }) => outcome === 'won')
      const fair = wins.filter(({ assisted }) => !assisted)
      const best = fair.find(({ elapsed }) => fair.every((other) => other.elapsed >= elapsed))
      expect(summary.wins.sliding).toBe(
        results.length - 1 - results.findLastIndex(({ outcome }) => outcome !== 'won'),
      )
      expect(results.filter((result) => holdsRecord(summary, 'elapsed', result))).toEqual(best ? [best] : [])
      expect(readDayList(summary.days.sliding).map(dateOfDay)).toEqual([
        ...new Set(wins.map((win) => win.daily)),
      ])
      expect((await store.list(`user:/${OVERVIEW}`)).length).toBeLessThanOrEqual(11)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 40 })
})

it('reads all results once, and from then on the same little however many there are', async () => {
  const sizes = []
  for (const count of [100, 3000]) {
    const store = await storeWith(count)
    await device(store)
    const list = vi.spyOn(store, 'list')
    expect((await device(store)).seen.summary.wins.sliding).toBe(count)
    expect(list.mock.calls).toEqual([[`user:/${OVERVIEW}`]])
    sizes.push(JSON.stringify(await list.mock.results[0].value).length)
  }
  expect(sizes[1] / sizes[0]).toBeLessThan(1.05)
})

it('lets the records follow another device by its new results alone, and through a clearing', async () => {
  const store = await storeWith(50)
  const list = vi.fn(store.list)
  const [here, there] = [await device({ ...store, list }), await device(store)]
  watchResults(here.account, (results) => (here.seen.results = results))
  await settle()
  list.mockClear()
  for (const index of range(12, 50)) {
    await there.record(resultAt(index))
    here.account.refresh()
    await settle()
  }
  expect(here.seen.results).toHaveLength(62)
  expect(list).not.toHaveBeenCalledWith('user:/results/')

  await clearResults(there.account)
  here.account.refresh()
  await settle()
  expect([here.seen.results, here.seen.summary.count]).toEqual([[], 0])
})

it('puts the summary right when the records are read, after a backend changed the results itself', async () => {
  const store = await storeWith(30)
  await device(store)
  await store.delete(['user:/results/g0/won', 'user:/results/g29/won'])
  watchResults(pageOn(store), () => {})
  await settle()
  expect((await device(store)).seen.summary).toMatchObject({ count: 28, wins: { sliding: 28 } })
})

it.each([3500, 10_000])('stops asking once a listing that takes %i ms has come', async (delay) => {
  const store = await storeWith(3)
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const list = vi.fn(
    (prefix) => new Promise((resolve) => setTimeout(() => resolve(store.list(prefix)), delay)),
  )
  const onChange = vi.fn()
  watchResults(pageOn({ ...store, list }), onChange)
  await vi.advanceTimersByTimeAsync(30_000)
  list.mockClear()
  await vi.advanceTimersByTimeAsync(300_000)
  expect([list.mock.calls, onChange.mock.lastCall[0].length, onChange.mock.lastCall[1]]).toEqual([
    [],
    3,
    undefined,
  ])
})

it('shows the results that are left after a clearing has failed', async () => {
  const store = await storeWith(150)
  const remove = vi
    .fn(store.delete)
    .mockImplementationOnce(store.delete)
    .mockRejectedValueOnce(new Error('503'))
  const [account, onChange] = [pageOn({ ...store, delete: remove }), vi.fn()]
  watchResults(account, onChange)
  await settle()
  await expect(clearResults(account)).rejects.toMatchObject({ code: 'storage-failed' })
  expect(onChange.mock.lastCall[0]).toHaveLength(51)
})
