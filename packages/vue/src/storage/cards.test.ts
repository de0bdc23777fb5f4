// Several cards, tabs and devices on a host's store that reports no changes.

import { createMemoryStore } from '@puzzle-widgets/core'
import { beforeEach } from 'vitest'
import { h, ref } from 'vue'
import { SlidingPuzzleWidget } from '../index.js'
import { Backend } from '../testing/backend.js'
import { createBackup, restoreBackup } from '../testing/backups.js'
import { Card } from '../testing/card.js'
import { freezeTime, runFor } from '../testing/clock.js'
import { GAP_IN_CORNER, solvedExcept, TWO_SLIDES } from '../testing/puzzles.js'
import { SlidingCard } from '../testing/sliding-card.js'
import { SudokuCard } from '../testing/sudoku-card.js'
import { expect, test as base } from '../testing/test.js'
import { eventually } from '../testing/waiting.js'

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  backend: ({}, use) => use(new Backend()),
  device: ({ host, backend }, use) => use(() => host.newTab(backend.connect({ setMany: true }).store)),
})

const HOMEPAGE = [
  { is: 'SlidingPuzzleWidget', puzzle: TWO_SLIDES },
  { is: 'SudokuWidget', size: 4 },
  { is: 'PuzzleLauncher', game: 'sliding', size: 3 },
  { is: 'PuzzleRecords' },
]

beforeEach(() => freezeTime())

test('a win shows at once in the records and the launcher beside it', async ({ device }) => {
  const page = device()
  await page.open(...HOMEPAGE)
  await expect(page.root(3)).toContainText('No games yet')
  await new SlidingCard(page.root(0)).win()
  await expect(page.root(3)).toContainText('Best time')
  await expect(page.root(2)).toContainText('1 win in a row')
})

test('a homepage loads in one listing for each game and two more, and looks again in one', async ({
  backend,
  device,
}) => {
  const page = device()
  await page.open(...HOMEPAGE)
  await new SlidingCard(page.root(0)).win()
  // The first load after a first result stores the summary.
  await page.reload()
  await runFor(2000)
  const requestsDuring = async (action) => {
    backend.requests.length = 0
    await action()
    await runFor(5000)
    return backend.requests.map(({ type, keys }) => `${type} ${keys[0].split('/')[1]}`).sort()
  }
  expect(await requestsDuring(() => page.reload())).toEqual(
    ['preferences', 'results', 'saves', 'saves'].map((folder) => `list ${folder}`),
  )
  expect(await requestsDuring(() => window.dispatchEvent(new Event('focus')))).toEqual(['list preferences'])
})

test('a win and a launcher never list the results, once these have a summary', async ({
  backend,
  device,
}) => {
  const page = device()
  await (await page.sliding({ puzzle: TWO_SLIDES })).win()
  await expect(page.root()).toContainText('New best time!')
  // The first listing that finds a result writes the summary.
  await page.open(HOMEPAGE[2])
  await eventually(async () =>
    expect((await page.store.list('')).filter(({ value }) => value.total)).toHaveLength(1),
  )
  backend.requests.length = 0
  await page.open({ is: 'SlidingPuzzleWidget', size: 3 }, HOMEPAGE[2])
  await new SlidingCard(page.root(0)).win()
  await expect(page.root(1)).toContainText('2 wins in a row')
  expect(backend.requests.flatMap(({ keys }) => keys)).not.toContain('user:/results/')
})

test('a device that keeps its focus catches up with the first ending at its next move', async ({
  device,
}) => {
  const [first, second] = [device(), device()]
  const here = await first.sliding({ size: 3, seed: 'shared' })
  const there = await second.sliding({ size: 3, seed: 'shared' })
  await here.click('hint')
  await expect(here.status).toContainText('Move')
  await here.win()
  const wins = await first.storedWins()
  await runFor(5000)

  await there.focusBoard()
  await there.press('ArrowUp', 'ArrowDown')
  await there.expectState('won')
  expect(await second.storedWins()).toEqual(wins)
  expect([first.events('end'), second.events('end')]).toMatchObject([[{ hints: 1 }], []])
})

for (const wait of [200, 4200]) {
  test(`thinking on another device counts for a win ${wait} ms after it, if its clock has come by then`, async ({
    backend,
    device,
  }) => {
    const [first, second] = [device(), device()]
    const here = await first.sliding({ puzzle: TWO_SLIDES })
    await here.push(7)
    const there = await second.sliding({ puzzle: TWO_SLIDES, paused: true })
    await runFor(10_000)
    backend.fate = ({ entries }) => (entries.some(({ value }) => value.elapsed === 10_000) ? 'late' : 'done')
    // Without it, the browser would hand the clock from one tab to the other.
    const { postMessage } = BroadcastChannel.prototype
    BroadcastChannel.prototype.postMessage = () => {}
    first.close()
    BroadcastChannel.prototype.postMessage = postMessage
    await second.setProps({ paused: false })
    await runFor(wait)
    backend.deliver()
    await there.push(8)
    expect(second.events('end')).toMatchObject([{ elapsed: 10_000 + wait, log: [{}, { at: 10_000 + wait }] }])
    await second.reload()
    await expect(there.timer).toHaveText(`00:${Math.floor(10 + wait / 1000)}`)
  })
}

test('thinking in another tab of the browser counts, though its clock has not reached the store', async ({
  backend,
  device,
}) => {
  const [first, second] = [device(), device()]
  await (await first.sliding({ puzzle: TWO_SLIDES })).push(7)
  const there = await second.sliding({ puzzle: TWO_SLIDES, paused: true })
  await runFor(10_000)
  backend.fate = ({ entries }) => (entries.some(({ value }) => value.elapsed === 10_000) ? 'ignored' : 'done')
  first.close()
  await expect(there.timer).toHaveText('00:10')
})

test('a setting changed on each of two devices keeps both', async ({ device }) => {
  const [here, there] = [await device().sudoku(), await device().sudoku()]
  await here.toggleSetting('End after three mistakes')
  await there.toggleSetting('Hide the clock')
  const next = await device().sudoku()
  await expect(next.mistakes).toContainText('0/3')
  await expect(next.timer).toHaveCount(0)
})

test('a game under way keeps its opponent and its terms, whatever is chosen in another card', async ({
  device,
}) => {
  const page = device()
  await page.open({ is: 'SudokuWidget', puzzle: solvedExcept(2, 40) }, { is: 'SudokuWidget', size: 4 })
  const [racing, other] = [0, 1].map((index) => new SudokuCard(page.root(index)))
  const opponentOf = ({ root }) => root.locator('[data-opponent]')
  await racing.click('menu', 'more', 'opponent')
  await racing.choose('Hard')
  await racing.enter({ cell: 2, digit: 4 })
  await other.toggleSetting('End after three mistakes')

  for (const choose of [() => other.choose('Easy'), () => other.click('alone')]) {
    await other.click('menu', 'more', 'opponent')
    await choose()
    await page.reload()
    await expect(opponentOf(racing)).toHaveAttribute('data-opponent', 'hard')
  }
  await expect(opponentOf(other)).toHaveCount(0)
  await expect(other.mistakes).toContainText('0/3')
  await expect(racing.mistakes).toHaveCount(0)
  await racing.win()
  expect(page.events('complete')).toMatchObject([{ hints: 0 }])
})

test('look-alike cards keep their own games in whatever order they mount, or are arranged', async ({
  backend,
  device,
}) => {
  const page = device()
  const [shown, order] = [ref(['left', 'right']), ref(['left', 'right'])]
  const tile = (name) =>
    h('section', { key: name, id: name }, [
      shown.value.includes(name) && h(SlidingPuzzleWidget, { store: page.store, puzzle: GAP_IN_CORNER }),
    ])
  const Tiles = { inheritAttrs: false, render: () => h('div', order.value.map(tile)) }
  const card = (name) => new SlidingCard(page.page.locator(`#${name} [data-puzzle]`))
  await page.mount({ is: Tiles })
  await card('left').expectState('ready')
  await card('left').push(15)
  await card('right').push(12)
  const boards = { left: card('left').values(), right: card('right').values() }

  const away = device().newTab(createMemoryStore())
  await (await away.sliding({ puzzle: TWO_SLIDES })).win()
  await restoreBackup(backend.data, undefined, await createBackup(away.store))

  for (const arrangement of [order.value, ['right', 'left']]) {
    shown.value = []
    order.value = arrangement
    for (const name of ['right', 'left']) {
      await runFor(10)
      shown.value = [...shown.value, name]
      await card(name).expectValues(boards[name])
    }
  }
})

test('a `list` that wraps its answer gets an error that says what to return', async ({ host }) => {
  const page = host.newTab({ ...host.store, list: async () => ({ code: 200, msg: 'ok', data: [] }) })
  await page.open(HOMEPAGE[0], HOMEPAGE[3])
  await expect(new Card(page.root(1)).alert).toBePresent()
  expect(page.events('error').map(({ message }) => message)).toEqual(
    Array(2).fill(expect.stringContaining('`list` must return an array of { key, value }')),
  )
})

test('a solution shown in one card makes a win in the other assisted, even while the store fails', async ({
  backend,
  device,
}) => {
  const page = device()
  await page.open(...['a', 'b'].map((saveKey) => ({ ...HOMEPAGE[0], saveKey })))
  const [shown, won] = [0, 1].map((index) => new SlidingCard(page.root(index)))
  await shown.click('menu', 'more', 'reveal')
  await shown.expectState('revealed')
  backend.fate = () => 'refused'
  await won.win()
  await runFor(0)
  expect(page.events('complete')).toMatchObject([{ assisted: true }])
})
