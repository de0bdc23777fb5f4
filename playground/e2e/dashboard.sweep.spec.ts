// The playground's homepage.
import type { Locator, Page } from '@playwright/test'
import { endAnimations } from './support/animations.js'
import { boxOf, Card, centreOf } from './support/card.js'
import { cutOff } from './support/fit.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

test.use({ viewport: { width: 1366, height: 657 } })

test.beforeEach(async ({ page }) => {
  await page.goto('/')
  await expect(page.locator('[data-state=ready]')).toHaveCount(2)
  await endAnimations(page)
})

/** Returns once the tiles have glided to their new places. */
async function drag(page: Page, handle: Locator, dx: number, dy: number): Promise<void> {
  const { mouse } = page
  await handle.hover()
  const { x, y } = await centreOf(handle)
  await mouse.down()
  await mouse.move(x + dx, y + dy, { steps: 12 })
  await mouse.up()
  await endAnimations(page)
}

async function expectWholeCards(page: Page): Promise<void> {
  for (const card of await page.locator('[data-puzzle]').all()) expect(await cutOff(card)).toEqual([])
}

test('the tiles fill a laptop’s screen and a large one, and all are whole', async ({ page }) => {
  for (const [width, height] of [
    [1366, 657],
    [1920, 970],
  ]) {
    await page.setViewportSize({ width, height })
    await expectWholeCards(page)
    const tiles = await page.locator('.grid-stack-item').all()
    for (const tile of tiles) await expect(tile).toBeInViewport({ ratio: 1 })
    const covered = (await Promise.all(tiles.map(boxOf))).reduce(
      (sum, box) => sum + box.width * box.height,
      0,
    )
    const main = await boxOf(page.locator('main'))
    expect(main.x + main.width).toBe(width)
    expect(main.y + main.height).toBe(height)
    expect(covered / (main.width * main.height)).toBeGreaterThan(0.94)
  }
})

test('on a phone the boards are stacked, also when the window shrank on another page', async ({ page }) => {
  await page.getByRole('menuitem', { name: 'Solver' }).click()
  await expect(page.locator('[data-puzzle=sudoku-solver]')).toBeVisible()
  await page.setViewportSize({ width: 340, height: 640 })
  await page.goBack()
  for (const game of ['sudoku', 'sliding']) {
    await expect(page.locator(`[data-puzzle=${game}]`)).toHaveCSS('width', '308px')
  }
  await expectWholeCards(page)
})

test('a tile is dragged and resized with its game, and stays so until the layout is reset', async ({
  page,
}) => {
  const sudoku = new SudokuCard(page.locator('[data-puzzle=sudoku]'))
  const sliding = new Card(page.locator('[data-puzzle=sliding]'))
  const [first, second] = await sudoku.answers()
  await sudoku.enter(first)
  const values = await sudoku.values()
  const start = await boxOf(sudoku.root)

  await sudoku.root.hover()
  await drag(page, page.locator('[gs-id=sudoku] .ui-resizable-se'), -400, -400)
  await expect.poll(async () => (await boxOf(sudoku.root)).width).toBeLessThan(start.width - 100)
  await expectWholeCards(page)
  expect((await boxOf(sudoku.root)).height).toBeGreaterThanOrEqual(260)

  const { x } = await boxOf(sliding.root)
  await drag(page, sliding.root.getByText('Sliding puzzle', { exact: true }), -190, 0)
  await expect.poll(async () => (await boxOf(sliding.root)).x).toBeLessThan(x - 150)
  await sudoku.expectValues(values)
  await sudoku.pick(second)
  await expect(sudoku.cell(second.cell)).toHaveAttribute('data-value', String(second.digit))

  const arranged = [await boxOf(sudoku.root), await boxOf(sliding.root)]
  await page.reload()
  await expect.poll(async () => [await boxOf(sudoku.root), await boxOf(sliding.root)]).toEqual(arranged)
  await page.getByRole('button', { name: 'Reset layout' }).click()
  await expect.poll(() => boxOf(sudoku.root)).toEqual(start)
  await expect.poll(async () => (await boxOf(sliding.root)).x).toBe(x)
})

test('Back from a launcher’s dialog leaves the page usable', async ({ page }) => {
  await page.getByRole('menuitem', { name: 'Solver' }).click()
  await expect(page.locator('[data-puzzle=sudoku-solver]')).toBeVisible()
  await page.getByRole('menuitem', { name: 'Home' }).click()
  await page.locator('[data-action=launch]').first().click()
  await new Card(page.locator('dialog [data-puzzle]')).expectState('ready')
  await page.goBack()
  await page.getByRole('menuitem', { name: 'Home' }).click()
  await expect(page.locator('[data-action=launch]').first()).toBeVisible()
  await expect(page.locator('dialog[open]')).toHaveCount(0)
})
