import { createMemoryStore } from '@puzzle-widgets/core'
import { accountOf, createBackup } from '@puzzle-widgets/core/internal/saves'
import { afterEach, describe, vi } from 'vitest'
import { browserStore } from '../../storage/browser-store.js'
import { Backend } from '../../testing/backend.js'
import { Card } from '../../testing/card.js'
import { freezeTime, runFor } from '../../testing/clock.js'
import { LISTED_GAMES, openGame } from '../../testing/every-game.js'
import { eventually, expect, test } from '../../testing/test.js'
import { settle } from '../../testing/waiting.js'
import { submitEnding } from './submitEnding.js'
import { unsent } from './unsent.js'

const SLIDING = LISTED_GAMES.find(({ entry }) => entry.name === 'sliding')
const CARD = { is: 'SlidingPuzzleWidget', puzzle: SLIDING.driver.puzzle }

const working = () => vi.fn(async () => {})
const failing = () => vi.fn(() => Promise.reject(new Error('503')))
const calledTimes = (submit, count) => eventually(() => expect(submit).toHaveBeenCalledTimes(count))
const unsentIn = async (store) => (await store.list('')).filter(({ key }) => key.includes('/unsent/'))
const expectUnsent = (store, count) =>
  eventually(async () => expect(await unsentIn(store)).toHaveLength(count))

async function win(host, index = 0) {
  for (const move of SLIDING.driver.moves) await move(new Card(host.root(index)))
  await settle()
}

/** Leaves only what was stored, as a page that is killed does. */
async function reopen(host, ...cards) {
  await host.mount()
  unsent.clear()
  await host.mount(...cards)
  await settle()
}

/** Leaves one ending in the store, which `submit` has refused. */
async function failOnce(host, props = {}) {
  await host.open({ ...CARD, submit: failing(), ...props })
  await win(host)
  await expectUnsent(host.store, 1)
  return host.events('end')[0]
}

afterEach(() => unsent.clear())

describe('submit', () => {
  test('is given the payload of `end` once, and nothing is left', async ({ host }) => {
    const submit = working()
    await (await openGame(host, SLIDING, { submit, userId: 'ann' })).win()
    await calledTimes(submit, 1)
    expect(submit).toHaveBeenCalledWith(host.events('end')[0])
    await expectUnsent(host.store, 0)
    await reopen(host, { ...CARD, submit, userId: 'ann' })
    expect(submit).toHaveBeenCalledTimes(1)
  })

  test('is called before a listener can take the card away', async ({ host }) => {
    const endsBefore = []
    await host.open({ ...CARD, submit: async () => endsBefore.push(host.events('complete').length) })
    await win(host)
    await eventually(() => expect(endsBefore).toEqual([0]))
  })

  test('is tried again after longer and longer waits, and at once when the network is back', async ({
    host,
  }) => {
    freezeTime()
    const submit = failing()
    await failOnce(host, { submit })
    for (const [wait, calls] of [
      [999, 1],
      [1, 2],
      [1999, 2],
      [1, 3],
    ]) {
      await runFor(wait)
      expect(submit).toHaveBeenCalledTimes(calls)
    }
    submit.mockResolvedValue()
    window.dispatchEvent(new Event('online'))
    await expectUnsent(host.store, 0)
    await runFor(600_000)
    expect(submit).toHaveBeenCalledTimes(4)
  })

  test.for([
    ['refused', () => Promise.reject(new Error('422'))],
    ['never answered', () => new Promise(() => {})],
    ['thrown at', () => JSON.parse('')],
  ])('takes later endings while one is %s, and keeps trying that', async ([, answer], { host }) => {
    freezeTime()
    const submit = vi.fn((ending) => (ending.id === 'first' ? answer() : Promise.resolve()))
    await host.open({ ...CARD, submit })
    for (const id of ['first', 'second']) {
      submitEnding({ submit, store: host.store }, { game: 'sliding', id })
      await runFor(1)
    }
    await runFor(35_000)
    const ids = submit.mock.calls.map(([{ id }]) => id)
    expect(ids.filter((id) => id === 'second')).toHaveLength(1)
    expect(ids.filter((id) => id === 'first').length).toBeGreaterThan(1)
    await expectUnsent(host.store, 1)
  })

  test.for([
    ['the card', CARD],
    ['a hub', { is: 'PuzzleHub' }],
    ['a launcher', { is: 'PuzzleLauncher', game: 'sliding' }],
    ['the records', { is: 'PuzzleRecords' }],
  ])('is given the ending after a reload, by %s', async ([, card], { host }) => {
    const [ending, submit] = [await failOnce(host), working()]
    await reopen(host, { ...card, submit })
    await expectUnsent(host.store, 0)
    expect(submit.mock.calls).toEqual([[ending]])
  })

  test('is given an ending whose page died before it could emit `end`', async ({ host }) => {
    const backend = new Backend()
    const page = backend.connect()
    await host.open({ ...CARD, store: page.store, submit: failing() })
    await SLIDING.driver.moves[0](new Card(host.root()))
    backend.fate = ({ type }) => (type === 'list' ? 'ignored' : 'done')
    await SLIDING.driver.moves[1](new Card(host.root()))
    page.cutOff()
    backend.fate = () => 'done'
    const submit = working()
    await reopen(host, { ...CARD, store: backend.connect().store, submit })
    await calledTimes(submit, 1)
    expect(submit.mock.calls[0][0].outcome).toBe('won')
  })

  test('waits while another user or nobody is on the page', async ({ host }) => {
    freezeTime()
    const submit = failing()
    await failOnce(host, { submit, userId: 'ann' })
    submit.mockClear().mockResolvedValue()
    await host.setProps({ userId: 'bob' })
    await runFor(60_000)
    await host.mount()
    await runFor(60_000)
    await reopen(host, { ...CARD, submit, userId: 'ann' }, { is: 'PuzzleHub', userId: 'bob' })
    await runFor(60_000)
    expect(submit).not.toHaveBeenCalled()
    await host.setProps({ userId: 'ann' }, 1)
    await calledTimes(submit, 1)
    expect(submit.mock.calls[0][0].userId).toBe('ann')
  })

  test.for([
    ['a prop', { userId: 'bob', submit: undefined }],
    ['a new card', { userId: 'bob', key: 'bob' }],
  ])('keeps an ending that the next user has overtaken by %s', async ([, change], { host }) => {
    const [backend, submit] = [new Backend(), working()]
    await host.open({ ...CARD, store: backend.connect().store, submit, userId: 'ann' })
    backend.fate = ({ type }) => (type === 'list' ? 'late' : 'done')
    await win(host)
    await host.setProps(change)
    await settle()
    expect([unsent.size, submit.mock.calls.length]).toEqual([1, 0])
    await host.setProps({ userId: 'ann', submit })
    await calledTimes(submit, 1)
  })

  test('goes to its own card among several', async ({ host }) => {
    const cards = (...submits) => submits.map((submit) => ({ ...CARD, submit }))
    await host.open(...cards(undefined, working(), failing()))
    await win(host, 0)
    await win(host, 2)
    await expectUnsent(host.store, 1)
    const [other, own] = [working(), working()]
    await reopen(host, { ...CARD, saveKey: 'other', submit: other }, { is: 'PuzzleLauncher', submit: other })
    await reopen(host, ...cards(undefined, other, own))
    await calledTimes(own, 1)
    expect(other).not.toHaveBeenCalled()
  })

  test('follows the data of the store that keeps it, and reaches no other store’s card', async ({ host }) => {
    freezeTime()
    await failOnce(host)
    const [other, own] = [working(), working()]
    await host.open({ ...CARD, store: createMemoryStore(), submit: other })
    await runFor(60_000)
    await host.open({ ...CARD, store: { ...host.store }, submit: own })
    await calledTimes(own, 1)
    expect(other).not.toHaveBeenCalled()
  })

  test('of the plugin is reached through any card', async ({ host }) => {
    host.defaults.submit = failing()
    await failOnce(host, { submit: undefined })
    const [own, shared] = [working(), working()]
    await host.mount()
    host.defaults.submit = shared
    await reopen(host, { is: 'PuzzleLauncher', game: 'stars', submit: own })
    await calledTimes(shared, 1)
    expect(own).not.toHaveBeenCalled()
  })

  test('keeps endings in the browser while the host’s store is down', async ({ host }) => {
    const [browser, backend, submit] = [createMemoryStore(), new Backend(), working()]
    vi.stubGlobal('indexedDB', {})
    for (const name of ['list', 'delete']) vi.spyOn(browserStore, name).mockImplementation(browser[name])
    vi.spyOn(browserStore, 'setMany').mockImplementation(([{ key, value }]) => browser.set(key, value))
    await host.open({ ...CARD, store: backend.connect().store, submit: failing() })
    backend.fate = () => 'refused'
    await win(host)
    await expectUnsent(browser, 1)
    await reopen(host, { is: 'PuzzleHub', store: backend.connect().store, submit })
    await expectUnsent(browser, 0)
    expect(submit).toHaveBeenCalledTimes(1)
  })

  test('leaves an ending to the tab that is sending it', async ({ host }) => {
    await failOnce(host)
    freezeTime()
    const [submit, request] = [working(), vi.fn(async (_, __, work) => work(null))]
    vi.spyOn(navigator, 'locks', 'get').mockReturnValue({ request })
    await reopen(host, { ...CARD, submit })
    await calledTimes(request, 1)
    await host.store.delete((await unsentIn(host.store)).map(({ key }) => key))
    request.mockImplementation(async (_, __, work) => work({}))
    await runFor(1000)
    expect([unsent.size, submit.mock.calls.length]).toEqual([0, 0])
  })

  test('is tried again on the same page where nothing is stored', async ({ host }) => {
    freezeTime()
    const submit = working().mockRejectedValueOnce(new Error('503'))
    await host.open({ ...CARD, store: false, submit })
    await win(host)
    await runFor(1000)
    expect(submit).toHaveBeenCalledTimes(2)
  })

  test('leaves nothing in a backup', async ({ host }) => {
    await failOnce(host)
    const backup = await createBackup(accountOf(host.store))
    expect([backup.includes('results/'), backup.includes('unsent/')]).toEqual([true, false])
  })

  test.for(['SudokuWidget', 'PuzzleHub', 'PuzzleRecords'])(
    'must be a function in %s',
    async (is, { host }) => {
      await host.mount({ is, submit: '/api/results' })
      expect(host.events('error')).toMatchObject([{ code: 'invalid-option', details: { option: 'submit' } }])
    },
  )
})
