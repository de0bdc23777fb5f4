import { createBackup, restoreBackup } from '../testing/backups.js'
import { beforeEach, vi } from 'vitest'
import { Backend } from '../testing/backend.js'
import { freezeTime, runFor } from '../testing/clock.js'
import { GAP_IN_CORNER } from '../testing/puzzles.js'
import { expect, test as base } from '../testing/test.js'

const NOT_SAVED = 'Storage failed, so nothing is being saved.'
/** Three tiles that can be pushed round and round. */
const ROUND = [15, 11, 12]

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  backend: ({}, use) => use(new Backend()),
  /** Opens a page that shares nothing with any other but the backend. */
  visit: async ({ host, backend }, use) =>
    use(async (abilities = {}, to = backend) => {
      const link = to.connect(abilities)
      const page = host.newTab(link.store)
      const card = await page.sliding({ puzzle: GAP_IN_CORNER })
      let made = 0
      async function play(count) {
        for (const end = made + count; made < end; made++) await card.push(ROUND[made % 3])
      }
      function crash() {
        link.cutOff()
        page.close()
      }
      return { page, card, play, crash }
    }),
})

const writesAre = (fate) => (request) => (request.type === 'set' ? fate : 'done')

beforeEach(() => freezeTime())

test('a backup that went another way leaves the board, and is offered as the other game', async ({
  backend,
  visit,
}) => {
  const second = new Backend()
  const carry = async () => restoreBackup(second.data, undefined, await createBackup(backend.data))
  const home = await visit()
  await home.play(2)
  await carry()
  const away = await visit({ subscribe: true }, second)
  await home.card.push(10, 6)
  await away.card.push(7, 8)
  const [theirs, ours] = [home.card.values(), away.card.values()]

  await carry()
  await away.card.click('menu')
  await expect(away.card.button('other')).toBePresent()
  await away.page.reload()
  await away.card.expectValues(ours)
  await away.card.click('menu', 'other')
  await away.card.expectValues(theirs)
  await away.page.reload()
  await away.card.expectValues(theirs)
})

test('a game whose store was emptied in silence is stored again by the next move', async ({
  backend,
  visit,
}) => {
  const { card, play, crash } = await visit()
  await play(4)
  await runFor(2000)
  await backend.wipe()
  await play(1)
  const board = card.values()
  crash()
  const next = await visit()
  await next.card.expectMoves(5)
  await next.card.expectValues(board)
})

for (const fate of ['late', 'ignored']) {
  test(`writes that are ${fate} bring a warning in three seconds, and are stored in the end`, async ({
    backend,
    visit,
  }) => {
    const { page, card, play, crash } = await visit()
    backend.fate = writesAre(fate)
    await play(30)
    await runFor(3000)
    await expect(card.alert).toHaveText(NOT_SAVED)
    expect(page.events('error')).toMatchObject([{ code: 'storage-failed' }])

    await runFor(200_000)
    backend.fate = writesAre('done')
    backend.deliver()
    await runFor(35_000)
    await expect(card.alert).toHaveCount(0)
    crash()
    await (await visit()).card.expectMoves(30)
  })
}

test('after a refused move, a reload shows the last whole position and says so', async ({
  backend,
  visit,
}) => {
  const { card, play, crash } = await visit()
  backend.fate = ({ type, keys }) => (type === 'set' && keys[0].includes('/000000002-') ? 'refused' : 'done')
  await play(2)
  const board = card.values()
  await play(8)
  crash()

  const next = await visit()
  await next.card.expectValues(board)
  await expect(next.card.alert).toContainText('Some moves were never saved')
  expect(next.page.events('error')).toMatchObject([
    { code: 'unreadable-entry', details: { index: 2, count: 7 } },
  ])
  await next.card.push(7)
  await expect(next.card.alert).toHaveCount(0)
})

for (const fate of ['refused', 'done']) {
  test(`an old write that ends as ${fate} after a newer one leaves the newer`, async ({ backend, host }) => {
    const { store } = backend.connect()
    let finishOld
    const slowOnce = (key, value) =>
      finishOld || !key.includes('preferences')
        ? store.set(key, value)
        : new Promise((resolve, reject) => {
            finishOld = () => (fate === 'done' ? resolve(store.set(key, value)) : reject(new Error('503')))
          })
    const card = await host.newTab({ ...store, set: slowOnce }).sudoku()
    await card.toggleSetting('End after three mistakes')
    await card.toggleSetting('End after three mistakes')
    finishOld()
    await runFor(5000)
    expect(await store.list('user:/preferences/sudoku')).toMatchObject([
      { value: { values: { limited: false } } },
    ])
  })
}

test('what a widget that is gone left unstored is stored after a while', async ({ backend, visit }) => {
  const { page, play } = await visit()
  backend.fate = writesAre('refused')
  await play(3)
  await page.open()
  backend.fate = writesAre('done')
  await runFor(1000)
  await (await visit()).card.expectMoves(3)
})

for (const setMany of [true, false]) {
  test(`a wipe after a refused write is noticed, with${setMany ? '' : 'out'} \`setMany\``, async ({
    backend,
    visit,
  }) => {
    const first = await visit()
    await first.play(6)
    first.crash()
    const { play, crash } = await visit({ setMany })
    backend.fate = writesAre('refused')
    await play(1)
    await backend.wipe()
    backend.fate = writesAre('done')
    await play(1)
    await runFor(2000)
    crash()
    await (await visit()).card.expectMoves(8)
  })
}

test('settings and the unfinished result are stored again after a wipe', async ({ backend, host }) => {
  const card = await host.newTab(backend.connect().store).sudoku()
  await card.toggleSetting('End after three mistakes')
  await card.enter(card.answers()[0])
  await runFor(2000)
  const before = await backend.keys()
  expect(before.join()).toMatch(/preferences\/sudoku.*unfinished/)
  await backend.wipe()
  await card.enter(card.answers()[0])
  await runFor(2000)
  expect(await backend.keys()).toEqual(expect.arrayContaining(before))
  expect(await backend.data.list('user:/preferences/sudoku')).toMatchObject([
    { value: { values: { limited: true } } },
  ])
})

test('a store that keeps nothing is warned of, and then left in peace', async ({ backend, host }) => {
  const store = { ...backend.connect().store, set: vi.fn(async () => {}) }
  const card = await host.newTab(store).sliding({ puzzle: GAP_IN_CORNER })
  await card.push(15)
  await runFor(5000)
  await expect(card.alert).toHaveText(NOT_SAVED)
  store.set.mockClear()
  await runFor(60_000)
  expect(store.set).not.toHaveBeenCalled()
})

test('moves whose opening is gone are reported, once', async ({ backend, visit }) => {
  const { play, crash } = await visit()
  await runFor(1000)
  await play(2)
  crash()
  await backend.data.delete((await backend.keys()).filter((key) => key.endsWith('/start')))
  await runFor(1000)
  const { page, card } = await visit()
  await expect(card.alert).toContainText('Some moves were never saved')
  expect(page.events('error')).toMatchObject([{ code: 'unreadable-entry', details: { count: 2 } }])
  await page.reload()
  expect(page.events('error')).toEqual([])
})

for (const [latency, warnings] of [
  [2600, 0],
  [3100, 1],
]) {
  test(`steady play with writes of ${latency} ms brings ${warnings} warnings`, async ({ backend, visit }) => {
    const { page, card, play } = await visit({ setMany: true })
    backend.fate = ({ type }) => {
      if (type !== 'set') return 'done'
      setTimeout(() => backend.late.shift()(), latency)
      return 'late'
    }
    for (let move = 0; move < 20; move++) {
      await play(1)
      await runFor(400)
    }
    await runFor(10_000)
    expect(page.events('error')).toHaveLength(warnings)
    await expect(card.alert).toHaveCount(0)
  })
}

test('the warning is on show over the result', async ({ backend, host }) => {
  backend.fate = writesAre('refused')
  const card = await host.newTab(backend.connect().store).sliding({ size: 2 })
  await card.win()
  await expect(card.panel).toBePresent()
  await expect(card.root.locator('.pw-over > [role=alert]')).toHaveText(NOT_SAVED)
})

test('an untouched game sends nothing until it pauses itself, and nothing after', async ({
  backend,
  visit,
}) => {
  const { card, play } = await visit({ setMany: true })
  await play(3)
  await runFor(2000)
  backend.requests.length = 0
  await runFor(290_000)
  expect(backend.requests).toEqual([])
  await runFor(3_600_000)
  await card.expectState('paused')
  expect(backend.requests).toMatchObject([{ type: 'set', entries: [{ value: { paused: true } }, {}] }])
})

test('moves leave at once though earlier ones are unanswered, so a page may close at any time', async ({
  backend,
  visit,
}) => {
  const { play, crash } = await visit({ setMany: true })
  backend.fate = writesAre('late')
  await play(30)
  crash()
  backend.deliver()
  await (await visit()).card.expectMoves(30)
})
