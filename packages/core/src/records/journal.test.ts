import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { openJournal } from './journal.js'
import { createMemoryStore } from './memory-store.js'
import { createWriter } from './writer.js'

const SLOT = 'slot/'
const settle = () => new Promise((resolve) => setTimeout(resolve))
const move = (value, at = 0) => ({ type: 'move', move: value, at })
const keysOf = async (store) => (await store.list('')).map(({ key }) => key).sort()

function openTab(store) {
  const outcomes = []
  const journal = openJournal(store, SLOT, createWriter(store, (error) => outcomes.push(error?.code)).write)
  const tab = {
    journal,
    outcomes,
    game: undefined,
    begin(id, { chosen = true, startedAt = 1 } = {}) {
      tab.game = { id, log: [] }
      journal.begin({ id, startedAt, chosen, setup: { puzzle: id } })
    },
    play(value) {
      tab.game.log.push(move(value))
      journal.append(move(value))
    },
    read: () =>
      journal.read((game) => {
        if (game.setup.puzzle === 'unplayable') throw new Error('Damaged.')
        tab.game = game
        return true
      }),
    moves: () => tab.game.log.map((action) => action.move),
  }
  return tab
}

async function reopen(store) {
  const tab = openTab(store)
  await tab.read()
  return tab
}

describe('a journal', () => {
  it('brings back the setup, the actions and the clock', async () => {
    const store = createMemoryStore()
    const first = openTab(store)
    first.begin('a')
    for (let value = 0; value < 12; value++) first.play(value)
    first.journal.amend({ puzzle: 'a', difficulty: 'hard' })
    first.journal.saveClock(4321)
    const { game } = await reopen(store)
    expect(game).toMatchObject({ id: 'a', setup: { difficulty: 'hard' }, log: first.game.log, elapsed: 4321 })
  })

  it('lets any interleaving of tabs converge on every move, each tab’s in its order', async () => {
    const steps = fc.array(fc.tuple(fc.nat(2), fc.boolean()), { maxLength: 40 })
    const property = fc.asyncProperty(steps, async (script) => {
      const store = createMemoryStore()
      openTab(store).begin('a')
      const tabs = await Promise.all([0, 1, 2].map(() => reopen(store)))
      const played = [[], [], []]
      for (const [index, [who, reads]] of script.entries()) {
        if (reads) await tabs[who].read()
        tabs[who].play(index)
        played[who].push(index)
      }
      await Promise.all(tabs.map((tab) => tab.read()))
      const merged = (await reopen(store)).moves()
      expect(merged).toHaveLength(script.length)
      for (const tab of tabs) expect(tab.moves()).toEqual(merged)
      for (const own of played) expect(merged.filter((value) => own.includes(value))).toEqual(own)
    })
    await fc.assert(property, { seed: 1, numRuns: 60 })
  })

  it('replaces the game with a chosen one, even when the system time went back', async () => {
    const store = createMemoryStore()
    const first = openTab(store)
    first.begin('a', { startedAt: 500 })
    first.play(1)
    ;(await reopen(store)).begin('b', { startedAt: 2 })
    await settle()
    await first.read()
    expect(first.game.id).toBe('b')
    expect(await keysOf(store)).toEqual(['slot/b/start'])
  })

  it('never lets a game that only filled an empty slot hide one with moves', async () => {
    const store = createMemoryStore()
    const [first, second] = [openTab(store), openTab(store)]
    first.begin('a', { chosen: false })
    first.play(1)
    second.begin('b', { chosen: false, startedAt: 99 })
    await second.read()
    expect(second.moves()).toEqual([1])
  })

  it('keeps a game that another was started over unawares, and can switch to it', async () => {
    const store = createMemoryStore()
    const [first, blind] = [openTab(store), openTab(store)]
    first.begin('a')
    first.play(1)
    blind.begin('b', { chosen: false, startedAt: 9 })
    blind.play(2)
    await Promise.all([first.read(), blind.read()])
    expect([first.moves(), blind.moves()]).toEqual([[1], [2]])

    blind.begin('c')
    await settle()
    await blind.read()
    expect(blind.journal.others()).toMatchObject([{ id: 'a' }])
    blind.journal.switchTo('a')
    expect((await reopen(store)).moves()).toEqual([1])
  })

  it('sends refused writes again once the store works', async () => {
    const store = createMemoryStore()
    let isFull = true
    const tab = openTab({
      ...store,
      set: (...entry) => (isFull ? Promise.reject('full') : store.set(...entry)),
    })
    tab.begin('a')
    tab.play(1)
    await settle()
    expect(tab.outcomes).toEqual(['storage-failed', 'storage-failed'])
    isFull = false
    tab.play(2)
    await settle()
    expect(tab.outcomes.at(-1)).toBeUndefined()
    expect((await reopen(store)).moves()).toEqual([1, 2])
  })

  it('stores its game again when the store was wiped under it', async () => {
    const store = createMemoryStore()
    const tab = openTab(store)
    tab.begin('a')
    tab.play(1)
    await store.delete(await keysOf(store))
    await tab.read()
    expect((await reopen(store)).moves()).toEqual([1])
  })

  it.each([
    ['newer', (opening) => ({ ...opening, version: 2 })],
    ['damaged', () => 'nonsense'],
    ['unplayable', (opening) => ({ ...opening, setup: { puzzle: 'unplayable' } })],
  ])('skips, reports once and keeps a game that is %s', async (_, spoil) => {
    const store = createMemoryStore()
    const first = openTab(store)
    first.begin('a')
    first.play(1)
    const [{ key, value }] = await store.list('slot/a/start')
    await store.set(key, spoil(value))
    const before = await store.list('')

    const second = openTab(store)
    expect(await second.read()).toEqual([expect.stringContaining('slot/a/')])
    expect(second.game).toBeUndefined()
    second.begin('b', { startedAt: 9 })
    await settle()
    expect(await second.read()).toEqual([])
    expect(await store.list('slot/a/')).toEqual(before)
  })
})
