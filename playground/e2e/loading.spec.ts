import type { Page } from '@playwright/test'
import { Card } from './support/card.js'
import { CLASSIC, digitsOf, KILLER, TWO_BLANKS, TWO_SLIDES } from './support/puzzles.js'
import { expect, test } from './support/test.js'
import { visitPanels } from './support/tours.js'

const SCRIPTS = '**/assets/*.js'

/** Lets the scripts that contain a text wait for `gate`, and fail if it gives false. */
async function gateScripts(page: Page, text: string, gate: () => Promise<boolean> | boolean): Promise<void> {
  await page.route(SCRIPTS, async (route) => {
    const response = await route.fetch()
    if ((await response.text()).includes(text) && !(await gate())) return route.abort()
    await route.fulfill({ response })
  })
}

test('a menu that cannot be loaded says so, and opens on a retry', async ({ host, page }) => {
  const sudoku = await host.sudoku({ seed: 'offline' })
  await page.route(SCRIPTS, (route) => route.abort())
  await sudoku.click('menu')
  await expect(sudoku.alert).toHaveText('Part of the game failed to load.')
  await expect(sudoku.board).toBeVisible()

  await page.unroute(SCRIPTS)
  await sudoku.click('retry')
  await expect(sudoku.button('check')).toBeVisible()
  await sudoku.expectFocusInside()
  await expect(sudoku.alert).toHaveCount(0)
})

test('a menu that is opened before the first board stays open @sweep', async ({ host, page }) => {
  let release = () => {}
  const released = new Promise<boolean>((resolve) => (release = () => resolve(true)))
  await gateScripts(page, 'self.onmessage', () => released)
  await host.mount({ is: 'SudokuWidget', difficulty: 'hard' })
  const sudoku = new Card(host.root())
  await sudoku.click('menu')
  await expect(sudoku.panel).toBeVisible()
  await sudoku.expectState('loading')
  release()
  await sudoku.expectState('ready')
  await expect(sudoku.panel).toBeVisible()
})

test('features that are off load none of their code', async ({ host, page }) => {
  const OFF = {
    hints: /hint-parts/,
    import: /ImportPanel/,
    records: /WinDetails/,
    opponent: /OpponentLanes/,
    help: /SudokuHelp/,
  }
  async function playWith(features: object): Promise<string[]> {
    const fetched: string[] = []
    page.on('request', (request) => fetched.push(request.url().split('/').at(-1) ?? ''))
    const sudoku = await host.sudoku({ puzzle: TWO_BLANKS, store: false, opponent: true, features })
    await page.evaluate(() => window.host.instances[0].hint())
    await visitPanels(sudoku, async () => {}, ['import', 'help'])
    await sudoku.win()
    await expect(sudoku.panel).toBeVisible()
    return Object.entries(OFF).flatMap(([name, files]) => (files.test(fetched.join()) ? [name] : []))
  }
  expect(await playWith(Object.fromEntries(Object.keys(OFF).map((name) => [name, false])))).toEqual([])
  expect(await playWith({})).toEqual(Object.keys(OFF))
})

test('a game can be paused and won with no network, and its result shown later', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES })
  await page.route(SCRIPTS, (route) => route.abort())
  await sliding.push(7)
  await sliding.click('pause')
  await expect(sliding.board).toBeHidden()
  await sliding.click('pause')
  await sliding.push(8)
  await expect(sliding.alert).toContainText('failed to load')
  expect(await host.events('complete')).toHaveLength(1)

  await page.unroute(SCRIPTS)
  await sliding.click('retry')
  await expect(sliding.figure('Moves')).toHaveText('2')
})

test('a result is whole if the network goes once the panels have arrived', async ({ host, page }) => {
  const sudoku = await host.sudoku({ puzzle: TWO_BLANKS })
  await sudoku.enter((await sudoku.answers())[0])
  await sudoku.click('pause')
  await sudoku.panel.locator('[data-action=resume]').click()
  await page.route(SCRIPTS, (route) => route.abort())
  await sudoku.win()
  await expect(sudoku.panel.getByLabel('Your name')).toBeVisible()
  expect(await host.events('error')).toEqual([])
})

test('a pause keeps the focus while its cover loads, also when a hub opens a paused game', async ({
  host,
  page,
}) => {
  await host.open({ is: 'PuzzleHub', games: ['stars'] })
  const launch = host.root().locator('[data-action=launch]')
  const card = new Card(page.locator('dialog[open] [data-puzzle]'))
  await launch.press('Enter')
  await expect(card.board.locator(':focus')).toHaveCount(1)
  let release = () => {}
  const released = new Promise<boolean>((resolve) => (release = () => resolve(true)))
  await gateScripts(page, '', () => released)
  await card.press('p')
  await expect(card.root).toBeFocused()
  release()
  await expect(card.panel).toBeFocused()

  await page.locator('[data-action=dismiss]').click()
  await launch.press('Enter')
  await card.expectState('paused')
  await expect(card.panel).toBeFocused()
  await card.press('p')
  await expect(card.board.locator(':focus')).toHaveCount(1)
})

test('a puzzle given as text can be retried when its parser fails to load @sweep', async ({ host, page }) => {
  const sudoku = await host.sudoku({ seed: 'offline' })
  await page.route(SCRIPTS, (route) => route.abort())
  await host.setProps({ puzzle: TWO_BLANKS })
  await sudoku.expectState('error')
  await page.unroute(SCRIPTS)
  await sudoku.click('retry')
  await sudoku.expectValues(digitsOf(TWO_BLANKS))
})

test('a game that is named keeps its room while it loads, and can be retried', async ({ host, page }) => {
  // This page has every widget, so the card around the view is all that is left to download.
  await page.route('**/assets/LoadedGame*', (route) => route.abort())
  await host.mount({ is: 'PuzzleGame', game: 'sliding' })
  const card = new Card(host.root())
  await card.expectState('error')
  await expect(card.alert).toHaveText('Part of the game failed to load.')
  const room = await card.root.boundingBox()

  await page.unrouteAll()
  await card.click('retry')
  await card.expectState('ready')
  expect(await card.root.boundingBox()).toEqual(room)
})

test('a widget is not ready until its language is, and a panel never opens in English', async ({
  host,
  page,
}) => {
  let release = () => {}
  const released = new Promise<boolean>((resolve) => (release = () => resolve(true)))
  await gateScripts(page, '新しいゲーム', () => released)
  await host.mount({ is: 'SlidingPuzzleWidget', locale: 'ja' })
  await expect(host.root().locator('[role=gridcell]')).toHaveCount(16)
  await expect(host.root()).toHaveAttribute('data-state', 'loading')
  release()
  await expect(host.root()).toHaveAttribute('data-state', 'ready')

  const firstText = await host.root().evaluate(
    (root) =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const panel = root.querySelector('[role=dialog]')
          if (panel) resolve(panel.textContent)
        }).observe(root, { childList: true, subtree: true })
        root.querySelector<HTMLElement>('[data-action=menu]')?.click()
      }),
  )
  expect(firstText).toContain('最初からやり直す')
  expect(firstText).not.toMatch(/[a-z]/)
})

test('a language that cannot be loaded gives English, until it is asked for again @sweep', async ({
  host,
  page,
}) => {
  let isReachable = false
  await gateScripts(page, '新遊戲', () => isReachable)
  const sudoku = await host.sudoku({ puzzle: CLASSIC, locale: 'zh-HK' })
  await expect(sudoku.root).toHaveAttribute('lang', 'en')
  await expect(sudoku.button('undo')).toHaveAccessibleName('Undo')

  isReachable = true
  await sudoku.click('menu')
  await expect(sudoku.root).toHaveAttribute('lang', 'zh-TW')
  await expect(sudoku.button('undo')).toHaveAccessibleName('復原')
})

test('the code for cages waits for a killer, whose board has no cells until it arrives @sweep', async ({
  host,
  page,
}) => {
  let requests = 0
  let isReachable = false
  await gateScripts(page, 'pw-cage-outline', () => ++requests > 0 && isReachable)
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.enter({ cell: 2, digit: 4 })
  await sudoku.expectState('playing')
  expect(requests).toBe(0)

  await host.setProps({ puzzle: KILLER })
  await expect(sudoku.alert).toHaveText('Part of the game failed to load.')
  await expect(sudoku.root.locator('[role=gridcell]')).toHaveCount(0)
  expect(await host.events('error')).toHaveLength(1)
  await sudoku.expectFocusInside()
  await page.keyboard.press('1')
  await sudoku.expectState('error')

  isReachable = true
  await sudoku.click('retry')
  await expect(sudoku.board.locator('[data-cage] text')).toHaveText(['3', '7', '9', '3'])
  await expect(sudoku.alert).toHaveCount(0)
  await expect(sudoku.cell(0)).toBeFocused()
  await sudoku.expectState('ready')
})

test('a PuzzleGame keeps its size and the focus between one game and the next', async ({ host }) => {
  const card = await host.game('sudoku', { opponent: 'easy' })
  await card.tabTo()
  const before = await card.root.boundingBox()

  await host.setProps({ game: 'chess' })
  await card.expectState('error')
  await card.expectFocusInside()
  expect(await card.root.boundingBox()).toEqual(before)
  await host.setProps({ game: 'sliding' })
  await card.expectState('ready')
  await card.expectFocusInside()
  expect(await card.root.boundingBox()).toEqual(before)
})
