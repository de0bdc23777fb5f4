import { freezeTime } from './support/clock.js'
import { database, storedWins } from './support/database.js'
import { Host } from './support/host.js'
import { TWO_SLIDES } from './support/puzzles.js'
import { SlidingCard } from './support/sliding-card.js'
import { expect, test } from './support/test.js'

const BOARD = '1 2 3/4 0 5/7 8 6'

test('a reload brings back entries, notes, history, clock, mistakes, hints and preferences', async ({
  host,
  page,
}) => {
  await freezeTime(page)
  const card = await host.sudoku()
  await card.toggleSetting('Mark wrong entries at once')
  const [first, second, third, last] = await card.answers()
  await card.enter(first, { cell: second.cell, digit: (second.digit % 9) + 1 })
  await card.note(third)
  await card.click('hint')
  await expect(card.button('rewind')).toBeVisible()
  await card.enter(last)
  await card.click('undo')
  await page.clock.runFor(7300)
  const values = await card.values()

  await page.evaluate(() => localStorage.clear())
  await page.reload()
  await card.expectState('playing')
  await card.expectValues(values)
  await expect(card.cell(third.cell)).toHaveAttribute('data-notes', String(third.digit))
  await expect(card.cell(second.cell)).toHaveAttribute('aria-invalid', 'true')
  await expect(card.mistakes).toContainText('1')

  // A visit to the homepage is not play.
  await page.clock.runFor(60_000)
  await expect(card.timer).toHaveText(/00:0[57]/)

  await card.click('redo')
  await expect(card.cell(last.cell)).toHaveAttribute('data-value', String(last.digit))
  await card.enter(second)
  await card.win()
  await expect(card.figure('Hints')).toHaveText('1')
})

test('closing the page straight after any move loses nothing', async ({ context }) => {
  let expected: number[] | undefined
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'Control+z', 'ArrowUp', 'Tab']) {
    const page = await context.newPage()
    const card = await new Host(page).sliding({ puzzle: BOARD })
    if (expected) expect(await card.values()).toEqual(expected)
    await card.tabTo()
    await card.press(key)
    expected = await card.values()
    await page.close()
  }
  expect(expected).toEqual([1, 2, 3, 0, 4, 5, 7, 8, 6])
})

test('games are kept per user and per save key, and swap live', async ({ host }) => {
  const card = await host.sliding({ puzzle: BOARD, userId: 'ann' })
  await card.push(4)
  for (const other of [{ userId: 'bo' }, { userId: 'ann', saveKey: 'other' }]) {
    await host.setProps(other)
    await card.expectBoard(BOARD)
    await card.push(2)
  }
  await host.setProps({ saveKey: undefined })
  await card.expectBoard('1 2 3/0 4 5/7 8 6')
})

test('look-alike widgets on one page each get their own game back', async ({ host, page }) => {
  await host.open(...[0, 1].map(() => ({ is: 'SlidingPuzzleWidget', puzzle: BOARD })))
  const [left, right] = [0, 1].map((index) => new SlidingCard(host.root(index)))
  await left.push(4)
  await right.push(2)
  await page.reload()
  await left.expectBoard('1 2 3/0 4 5/7 8 6')
  await right.expectBoard('1 0 3/4 2 5/7 8 6')
})

test('a widget given a puzzle resumes only a game of that puzzle', async ({ host, page }) => {
  const card = await host.sliding({ puzzle: BOARD })
  await card.push(4)
  await host.sliding({ puzzle: TWO_SLIDES })
  await card.expectBoard(TWO_SLIDES)
  await card.click('new')
  await card.tabTo()
  await card.press('ArrowUp', 'ArrowLeft', 'ArrowDown')
  const shuffled = await card.values()

  // The game that the player went on to is neither taken from its tab nor lost.
  const second = await new Host(await page.context().newPage()).sliding({ puzzle: TWO_SLIDES })
  await second.expectBoard(TWO_SLIDES)
  await second.click('other')
  await second.expectValues(shuffled)
  await card.expectValues(shuffled)
})

test('two tabs converge on one game, and record it once', async ({ host, context, page }) => {
  const other = new Host(await context.newPage())
  const [here, there] = await Promise.all([
    host.sudoku({ difficulty: 'beginner' }),
    other.sudoku({ difficulty: 'beginner' }),
  ])
  await expect.poll(async () => String(await here.values()) === String(await there.values())).toBe(true)
  const answers = await here.answers()
  await Promise.all(
    [here, there].map((card, side) => card.enter(...answers.filter((_, index) => index % 2 === side))),
  )
  await here.expectState('won')
  await there.expectState('won')
  await expect.poll(() => storedWins(page)).toHaveLength(1)

  await there.click('again')
  await there.expectState('ready')
  await here.expectValues(await there.values())
  expect(await storedWins(page)).toHaveLength(1)
})

test('two pages that finish 50 games each at once leave 100 results', async ({ context, page }) => {
  await Promise.all(
    [page, await context.newPage()].map(async (tab, index) => {
      await new Host(tab).sliding({ size: 2, saveKey: `tab-${index}` })
      await tab.evaluate(async () => {
        const root = document.querySelector('[data-puzzle]')
        for (let game = 0; game < 50; game++) {
          // On a 2×2 board, going round and round reaches the goal.
          for (let turn = 0; root.dataset.state !== 'won'; turn++) {
            const key = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'][turn % 4]
            root.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
            await new Promise((resolve) => setTimeout(resolve))
          }
          await window.host.instances[0].newGame()
          await new Promise((resolve) => setTimeout(resolve))
        }
      })
    }),
  )
  await expect.poll(() => storedWins(page)).toHaveLength(100)
})

test('a damaged or newer save is skipped, reported and kept', async ({ host, page }) => {
  const card = await host.sliding({ size: 3 })
  await expect.poll(() => database(page)).toHaveLength(1)
  const [{ key, value }] = await database(page)
  const spoiled = [
    { key, value: { ...value, version: 99 } },
    { key: key.replace(value.id, 'other'), value: { ...value, setup: { puzzle: { rows: 3 } } } },
  ]
  await database(page, spoiled)
  await page.reload()
  await card.expectState('ready')
  await expect(card.alert).toHaveText('Some saved data could not be read.')
  expect(await host.events('error')).toMatchObject([{ code: 'unreadable-entry', details: { count: 2 } }])
  await card.click('new')
  await card.win()
  expect(await database(page)).toEqual(expect.arrayContaining(spoiled))
})

const FAILURES = {
  missing: () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied.', 'SecurityError')
    }
  },
  silent: () => {
    const { open } = IDBFactory.prototype
    IDBFactory.prototype.open = (...options) =>
      Object.assign(open.apply(indexedDB, options), { addEventListener() {} })
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full.', 'QuotaExceededError')
    }
  },
}

for (const [name, fail] of Object.entries(FAILURES)) {
  test(`with storage ${name}, play goes on with a notice and one error event`, async ({ host, page }) => {
    await page.addInitScript(fail)
    const card = await host.sliding({ puzzle: BOARD })
    await card.push(5)
    await expect(card.alert).toHaveText('Storage failed, so nothing is being saved.')
    await card.push(6)
    await card.expectState('won')
    expect(await host.events('error')).toMatchObject([{ code: 'storage-failed' }])
  })
}

test('with `store` false, nothing is kept and nothing is amiss', async ({ host, page }) => {
  const card = await host.sliding({ puzzle: BOARD, store: false })
  await card.push(4)
  await page.reload()
  await card.expectBoard(BOARD)
  await expect(card.alert).toHaveCount(0)
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([])
})

test('the IndexedDB store meets the contract', async ({ host, page }) => {
  await host.mount()
  const checking = page.evaluate(() => window.host.checkRecordStore(window.host.library.browserStore))
  await expect(checking).resolves.toBeUndefined()
})
