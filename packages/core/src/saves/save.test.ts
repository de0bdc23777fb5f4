import fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { range } from '../game/range.js'
import { createMemoryStore } from './memory-store.js'
import { copyBackup, openTab, settle, SLOT } from './testing/tab.js'

// A backup's games are checked by the real rules, and these games have their own.
vi.mock('./playable-saves.js', () => ({ playableSaves: (saves) => saves }))

const keysOf = async (store, prefix = SLOT) => (await store.list(prefix)).map(({ key }) => key).sort()
const movesIn = async (store) => (await openTab(store)).moves()

// Tabs are told apart by when they were open, so time moves only when a test says so.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())
const later = () => vi.advanceTimersByTimeAsync(1000)

async function gameOf(...moves) {
  const store = createMemoryStore()
  const tab = await openTab(store)
  await tab.begin('a')
  await tab.play(...moves)
  return { store, tab }
}

/** Actions as version 0.1 wrote them, from names such as `2-a`. Each one's move is its name. */
async function unlinkedGame(...names) {
  const store = createMemoryStore()
  const start = { version: 1, id: 'a', startedAt: 1, chosen: true, revision: 0, setup: { puzzle: 'a' } }
  await store.set(`${SLOT}a/start`, start)
  for (const move of names)
    await store.set(`${SLOT}a/00000000${move}`, { version: 1, type: 'move', move, at: 0 })
  return store
}

describe('a save', () => {
  it('brings back the setup, the actions and the clock', async () => {
    const { store, tab } = await gameOf(...range(12))
    tab.save.revise({ puzzle: 'a', difficulty: 'hard' })
    tab.game.session.catchUp(4321)
    tab.save.saveClock(tab.game, false)
    await settle()
    const { id, setup, session } = (await openTab(store)).game
    expect([id, setup.difficulty, session.state, session.elapsed()]).toEqual(['a', 'hard', range(12), 4321])
  })

  it('lets any interleaving of tabs converge on every move, each tab’s in its order', async () => {
    const steps = fc.array(fc.tuple(fc.nat(2), fc.boolean()), { maxLength: 40 })
    const property = fc.asyncProperty(steps, async (script) => {
      const { store } = await gameOf()
      const tabs = await Promise.all([0, 1, 2].map(() => openTab(store)))
      const played = [[], [], []]
      for (const [index, [who, looks]] of script.entries()) {
        if (looks) await tabs[who].focus()
        await tabs[who].play(index)
        played[who].push(index)
      }
      await later()
      for (const tab of tabs) await tab.focus()
      const merged = await movesIn(store)
      expect(merged).toHaveLength(script.length)
      for (const tab of tabs) expect(tab.moves()).toEqual(merged)
      for (const own of played) expect(merged.filter((value) => own.includes(value))).toEqual(own)
    })
    await fc.assert(property, { seed: 1, numRuns: 60 })
  })

  it('replaces the game with a chosen one, even when the system time went back', async () => {
    const { store, tab } = await gameOf(1)
    vi.setSystemTime(2)
    await (await openTab(store)).begin('b')
    await tab.focus()
    expect(tab.game.id).toBe('b')
    expect(await keysOf(store)).toEqual([`${SLOT}b/start`])
  })

  it('never lets a game that only filled an empty slot hide one with moves', async () => {
    const store = createMemoryStore()
    const [first, second] = [await openTab(store), await openTab(store)]
    await first.begin('a', { chosen: false })
    await first.play(1)
    await later()
    await second.begin('b', { chosen: false })
    expect(await movesIn(store)).toEqual([1])
  })

  it('keeps a game that another was started over unawares, and can switch to it', async () => {
    const store = createMemoryStore()
    const [first, blind] = [await openTab(store), await openTab(store)]
    await first.begin('a')
    await first.play(1)
    await later()
    await blind.begin('b', { chosen: false })
    await blind.play(2)
    await first.focus()
    expect([first.moves(), blind.moves()]).toEqual([[1], [2]])

    const next = await openTab(store)
    await next.begin('c')
    expect(await next.goToOther()).toEqual([1])
    expect(await movesIn(store)).toEqual([1])
  })

  it('stores its game again when the store was wiped under it', async () => {
    const { store, tab } = await gameOf(1)
    await store.delete(await keysOf(store, ''))
    await tab.focus()
    expect(await movesIn(store)).toEqual([1])
  })

  it.each([
    ['newer', (start) => ({ ...start, version: 2 })],
    ['damaged', () => 'nonsense'],
    ['unplayable', (start) => ({ ...start, setup: { puzzle: 'unplayable' } })],
  ])('skips, reports and keeps a game that is %s', async (_, spoil) => {
    const { store } = await gameOf(1)
    const [{ key, value }] = await store.list(`${SLOT}a/start`)
    await store.set(key, spoil(value))
    const before = await store.list(`${SLOT}a/`)

    const second = await openTab(store)
    expect(second.game).toBeUndefined()
    await later()
    await second.begin('b')
    await second.play(1)
    expect(second.damage).toMatchObject([{ keys: [expect.stringContaining(`${SLOT}a/`)] }])
    expect(await store.list(`${SLOT}a/`)).toEqual(before)
  })
})

describe('a line of play', () => {
  it('ends at a move that was never stored, and is not mixed with it if it arrives after all', async () => {
    const { store, tab } = await gameOf(1, 2)
    tab.isHolding = true
    await tab.play(3)
    tab.isHolding = false
    await tab.play(4, 5)
    tab.save.close()
    await later()
    const next = await openTab(store)
    expect([next.moves(), next.damage]).toMatchObject([[1, 2], [{ index: 2, count: 2 }]])
    await next.play(6)
    expect((await openTab(store)).damage).toEqual([])

    await tab.release()
    const last = await openTab(store)
    expect(last.moves()).toEqual([1, 2, 6])
    expect(await last.goToOther()).toEqual([1, 2, 3, 4, 5])
    expect(await movesIn(store)).toEqual([1, 2, 3, 4, 5])
  })

  it('goes on at the next focus once the move that it waited for has arrived', async () => {
    const { store, tab } = await gameOf(1)
    const other = await openTab(store)
    tab.isHolding = true
    await tab.play(2)
    tab.isHolding = false
    await tab.play(3)
    await other.focus()
    await tab.release()
    await other.focus()
    expect(other.moves()).toEqual([1, 2, 3])
  })

  it('survives a new game that arrives only after the player has gone on with it', async () => {
    const { store, tab } = await gameOf(1)
    await later()
    tab.isHolding = true
    await tab.begin('b')
    tab.save.close()
    await later()
    const next = await openTab(store)
    await next.play(2)
    await tab.release()
    await next.focus()
    const last = await openTab(store)
    expect([next.moves(), last.game.id, await last.goToOther()]).toEqual([[1, 2], 'b', [1, 2]])
  })

  it('that has ended takes in no move of a tab that had not heard', async () => {
    const { store, tab } = await gameOf(1)
    const slow = await openTab(store)
    slow.isHolding = true
    await slow.play(2)
    await tab.play(3, 'win')
    await slow.release()
    await tab.focus()
    for (const reader of [tab, slow, await openTab(store)]) expect(reader.moves()).toEqual([1, 3, 'win'])
  })

  it.each([
    ['merges tabs by name', ['0-a', '1-a', '1-b', '2-b'], ['0-a', '1-a', '1-b', '2-b']],
    ['ends at a gap', ['0-a', '1-a', '3-a', '4-a'], ['0-a', '1-a']],
    ['is empty without its first move', ['1-a', '2-a'], []],
    ['keeps a gap that the player played on from', ['0-a', '2-a', '3-b'], ['0-a', '2-a', '3-b']],
  ])('of version 0.1 %s, and can be played on', async (_, names, expected) => {
    const store = await unlinkedGame(...names)
    const tab = await openTab(store)
    expect(tab.moves()).toEqual(expected)
    await tab.play('new', 'newer')
    expect(await movesIn(store)).toEqual([...expected, 'new', 'newer'])
  })
})

describe('an ending', () => {
  const winsIn = async (store) =>
    (await store.list('user:/results/')).filter(({ value }) => value.outcome === 'won')

  it('is recorded and announced by the first of two devices, though the second is one move from it', async () => {
    const { store, tab } = await gameOf(1)
    const second = await openTab(store)
    await tab.play('win')
    const first = await winsIn(store)
    await later()
    await second.play('win')
    expect([tab.ended, second.ended, await winsIn(store)]).toEqual([['a'], [], first])
    expect(first).toHaveLength(1)
  })

  it('is followed by a device that has missed a dozen games since', async () => {
    const { store, tab } = await gameOf(1)
    const stale = await openTab(store)
    await tab.play('win')
    for (const round of range(12)) await tab.begin(`next${round}`)
    await stale.focus()
    expect([stale.game.id, await keysOf(store)]).toEqual(['next11', [`${SLOT}next11/start`]])
  })

  it('stands after its game has been replaced', async () => {
    const { store, tab } = await gameOf(1)
    const second = await openTab(store)
    await tab.play('win')
    await later()
    await tab.begin('b')
    await second.play('win')
    expect([second.ended, second.game.id, (await winsIn(store)).length]).toEqual([[], 'b', 1])
  })

  it('is recorded by the next page if its own closed too soon, unless the records were cleared', async () => {
    const { store, tab } = await gameOf(1)
    const marks = await store.list('user:/results/')
    await tab.play('win')
    const forget = async () =>
      store.delete([
        ...(await keysOf(store, 'user:/results/')),
        ...(await keysOf(store, 'user:/preferences/')),
      ])
    await forget()
    await openTab(store)
    expect(await winsIn(store)).toEqual([])

    await store.set(marks[0].key, marks[0].value)
    await vi.advanceTimersByTimeAsync(10_000)
    const [next, last] = [await openTab(store), await openTab(store)]
    expect([next.ended, last.ended, (await winsIn(store)).length]).toEqual([['a'], [], 1])
  })

  it.each([
    ['the page closes', (tab) => tab.save.decideEnding()],
    ['the card goes', (tab) => tab.save.close()],
    ['another game begins', (tab) => tab.begin('b')],
    ['three seconds have passed', () => vi.advanceTimersByTimeAsync(3000)],
  ])('waits for a silent store only until %s', async (_, then) => {
    const store = createMemoryStore()
    let isSilent = false
    const tab = await openTab({
      ...store,
      list: (prefix) => (isSilent ? new Promise(() => {}) : store.list(prefix)),
    })
    await tab.begin('a')
    isSilent = true
    await tab.play('win')
    expect(tab.ended).toEqual([])
    await then(tab)
    await settle()
    expect([tab.ended, (await winsIn(store)).length]).toEqual([['a'], 1])
  })
})

describe('old saves', () => {
  async function visit(store, source, ...moves) {
    await later()
    const tab = await openTab(store, { source })
    if (!tab.game) await tab.begin(source, { chosen: false })
    await tab.play(...moves)
    tab.save.close()
    return tab
  }
  const gamesIn = async (store) =>
    (await store.list('user:/saves/')).flatMap(({ key, value }) => (key.endsWith('/start') ? [value.id] : []))

  it('are kept if in progress or among the latest ten, and the overview stays short', async () => {
    const store = createMemoryStore()
    const kinds = { playing: [1], won: [1, 'win'], untouched: [] }
    const visits = range(15).flatMap((round) => Object.keys(kinds).map((kind) => `${kind}${round}`))
    for (const source of visits) await visit(store, source, ...kinds[source.replace(/\d+/, '')])

    const [playing, others] = [true, false].map((is) =>
      visits.filter((id) => id.startsWith('playing') === is),
    )
    expect(await gamesIn(store)).toEqual(expect.arrayContaining([...playing, ...others.slice(-10)]))
    expect(await gamesIn(store)).toHaveLength(25)
    expect((await keysOf(store, 'user:/preferences/_bookmarks/')).length).toBeLessThanOrEqual(21)
    expect(await keysOf(store, 'user:/results/')).toHaveLength(30)
    expect((await visit(store, 'playing0')).moves()).toEqual([1])
  })

  it('without bookmarks, as earlier versions left them, are tidied too', async () => {
    const store = createMemoryStore()
    for (const round of range(5)) await visit(store, `old${round}`, ...(round ? ['win'] : [1]))
    await store.delete(await keysOf(store, 'user:/preferences/'))
    for (const round of range(11)) await visit(store, `new${round}`)
    expect(await gamesIn(store)).toEqual(['old0', ...range(10, 1).map((round) => `new${round}`)])
  })
})

describe('a restored backup', () => {
  it.each([
    ['this version', async () => (await gameOf('0-a', '1-a')).store],
    ['version 0.1', () => unlinkedGame('0-a', '1-a')],
  ])('of %s carries a game on, but never into a board that went another way', async (_, begin) => {
    const [home, away] = [await begin(), createMemoryStore()]
    await copyBackup(home, away)
    const [there, here] = [await openTab(home), await openTab(away)]
    await there.play('shared')
    await copyBackup(home, away)
    await here.focus()
    expect(here.moves()).toEqual(['0-a', '1-a', 'shared'])

    await here.play('here')
    await later()
    await there.play('there', 'further')
    await copyBackup(home, away)
    expect(await copyBackup(home, away)).toEqual({ added: 0, skipped: 0 })
    await here.focus()
    for (const tab of [here, await openTab(away)]) {
      expect(tab.moves().slice(3)).toEqual(['here'])
      expect((await tab.goToOther()).slice(3)).toEqual(['there', 'further'])
    }
  })

  it('of version 0.1 is kept apart from a board of that version', async () => {
    const here = await unlinkedGame('0-a', '1-b', '2-b')
    await copyBackup(await unlinkedGame('0-a', '1-a', '2-a', '3-a'), here)
    const tab = await openTab(here)
    expect(tab.moves()).toEqual(['0-a', '1-b', '2-b'])
    expect(await tab.goToOther()).toEqual(['0-a', '1-a', '2-a', '3-a'])
  })

  it('brings back a game that was replaced since, and replaces none', async () => {
    const { store, tab } = await gameOf(1)
    const away = createMemoryStore()
    await copyBackup(store, away)
    await tab.begin('b')
    await tab.play(2)
    await copyBackup(away, store)
    await copyBackup(store, away)
    await tab.focus()
    expect([tab.moves(), await tab.goToOther(), await movesIn(away)]).toEqual([[2], [1], [1]])
  })
})

describe('a long game', () => {
  async function longGame(isLive) {
    const { store, tab } = await gameOf(...range(1000))
    const cost = { entries: 0, largestDelete: 0 }
    const counting = {
      ...store,
      async list(prefix) {
        const entries = await store.list(prefix)
        cost.entries += entries.filter(({ key }) => key.startsWith(SLOT)).length
        return entries
      },
      delete(keys) {
        cost.largestDelete = Math.max(cost.largestDelete, keys.length)
        return store.delete(keys)
      },
    }
    const other = await openTab(counting, { isLive })
    cost.entries = other.replays = 0
    return { store, tab, other, cost }
  }

  it('follows another tab at the cost of what changed, and is not replayed', async () => {
    const { tab, other, cost } = await longGame(true)
    await tab.play('heard')
    expect([other.moves().at(-1), cost.entries, other.replays]).toEqual(['heard', 1, 0])
  })

  it('is not read again for a move or for the focus', async () => {
    const { other, cost } = await longGame(false)
    await other.focus()
    expect(cost.entries).toBe(0)
    await other.play('own')
    expect(cost.entries).toBeLessThanOrEqual(21)
  })

  it('finds a move that arrived far behind its end', async () => {
    const { tab, other } = await longGame(false)
    tab.isHolding = true
    await tab.play('late')
    await other.play(...range(300))
    await tab.release()
    await other.focus()
    expect(other.moves()).toContain('late')
  })

  it('is deleted in small requests once replaced', async () => {
    const { store, other, cost } = await longGame(false)
    await other.begin('b')
    expect(await keysOf(store)).toEqual([`${SLOT}b/start`])
    expect(cost.largestDelete).toBe(100)
  })
})
