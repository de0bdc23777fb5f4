import type { Page } from '@playwright/test'
import { storedValues, storedWins } from './support/database.js'
import { Host } from './support/host.js'
import { SlidingCard } from './support/sliding-card.js'
import { expect, test } from './support/test.js'

const BOARD = '1 2 3/4 0 5/7 8 6'

test('a game comes back after a reload, though the host cleared `localStorage`', async ({ host, page }) => {
  const card = await host.sudoku()
  const [first, second] = await card.answers()
  await card.enter(first)
  await card.note(second)
  const values = await card.values()
  await page.evaluate(() => localStorage.clear())
  await page.reload()
  await card.expectState('playing')
  await card.expectValues(values)
  await expect(card.cell(second.cell)).toHaveAttribute('data-notes', String(second.digit))
})

test('closing the page straight after any move loses nothing @sweep', async ({ context }) => {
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

test('two pages that finish 50 games each at once leave 100 results @sweep', async ({ context, page }) => {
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

const FAILURES = {
  missing: () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied.', 'SecurityError')
    }
  },
  silent: () => {
    IDBFactory.prototype.open = () => new EventTarget()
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

const LOSSES = {
  async 'the database is deleted'(page: Page) {
    await page.evaluate(
      () => new Promise((resolve) => (indexedDB.deleteDatabase('puzzle-widgets').onsuccess = resolve)),
    )
  },
  async 'the site’s data is cleared'(page: Page) {
    const devTools = await page.context().newCDPSession(page)
    await devTools.send('Storage.clearDataForOrigin', {
      origin: new URL(page.url()).origin,
      storageTypes: 'all',
    })
  },
  /** As on iOS: the next connection to be used turns out to be closed, and no event has said so. */
  async 'the connection dies unannounced'(page: Page) {
    await page.evaluate(() => {
      const { transaction } = IDBDatabase.prototype
      IDBDatabase.prototype.transaction = function (...options) {
        IDBDatabase.prototype.transaction = transaction
        this.close()
        return transaction.apply(this, options)
      }
    })
  },
}

for (const [name, lose] of Object.entries(LOSSES)) {
  test(`after ${name}, the whole game is stored with the next move`, async ({ host, page }) => {
    const storedMoves = async () => (await storedValues(page)).filter(({ type }) => type === 'move').length
    const card = await host.sliding({ puzzle: BOARD })
    await card.push(4, 1)
    await expect.poll(storedMoves).toBe(2)
    await lose(page)
    await card.push(2)
    await expect.poll(storedMoves).toBe(3)
    await expect(card.alert).toHaveCount(0)
    await page.reload()
    await card.expectBoard('2 0 3/1 4 5/7 8 6')
  })
}

test('a reload brings back the game that followed a link’s puzzle, and the link brings back its own @sweep', async ({
  page,
}) => {
  const link = `/#/shared?${new URLSearchParams({ game: 'sliding', puzzle: BOARD })}`
  const card = new SlidingCard(page.locator('[data-puzzle=sliding]'))
  await page.goto(link)
  await card.expectBoard(BOARD)
  await card.click('level')
  await card.choose('4×4')
  await expect(card.cells).toHaveCount(16)
  await card.tabTo()
  await card.press('ArrowUp', 'ArrowDown')
  await card.expectState('playing')
  const own = await card.values()

  await page.reload()
  await card.expectValues(own)
  await page.evaluate((to) => location.assign(to), link)
  await card.expectBoard(BOARD)
  await card.click('other')
  await card.expectValues(own)
  await page.goto('about:blank')
  await page.goto(link)
  await card.expectBoard(BOARD)
})
