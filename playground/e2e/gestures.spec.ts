import type { Page } from '@playwright/test'
import { holdAnimations } from './support/animations.js'
import { centreOf } from './support/card.js'
import { GAP_IN_CORNER } from './support/puzzles.js'
import { expect, test } from './support/test.js'

type Point = { x: number; y: number }

async function dragFrom({ mouse }: Page, { x, y }: Point, ...offsets: [dx: number, dy: number][]) {
  await mouse.move(x, y)
  await mouse.down()
  for (const [dx, dy] of offsets) await mouse.move(x + dx, y + dy, { steps: 2 })
}

test('a run follows the pointer, and slides once when let go', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  const start = await centreOf(sliding.tile(14))
  const offsetOf = async (tile: number) =>
    (await centreOf(sliding.tile(tile).getByText(String(tile)))).x - (await centreOf(sliding.tile(tile))).x
  await dragFrom(page, start, [40, 5])
  for (const tile of [14, 15])
    await expect.poll(async () => Math.abs((await offsetOf(tile)) - 40)).toBeLessThan(2)
  expect(await offsetOf(13)).toBeCloseTo(0, 0)
  await sliding.expectMoves(0)

  await page.mouse.up()
  await sliding.expectBoard('2 3 1 4/5 6 7 8/9 10 11 12/13 0 14 15')
  await sliding.expectMoves(2)
})

test('a tile dragged out and back stays, and one let go off the board slides', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  const start = await centreOf(sliding.tile(15))
  await dragFrom(page, start, [50, 0], [0, 0])
  await page.mouse.up()
  await sliding.expectBoard(GAP_IN_CORNER)

  await dragFrom(page, start, [30, 0], [400, 0])
  await page.mouse.up()
  await sliding.expectMoves(1)
})

test('tiles move on hover only when that is switched on @sweep', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.tile(15).hover()
  await sliding.expectMoves(0)
  await sliding.toggleSetting('Move on hover')
  // A tile that is still gliding out from under the pointer must not be sent back.
  await holdAnimations(page)
  for (const cell of [5, 14, 10]) {
    const { x, y } = await centreOf(sliding.cell(cell))
    await page.mouse.move(x, y)
    await page.mouse.move(x + 2, y)
  }
  await sliding.expectBoard('2 3 1 4/5 6 7 8/9 10 0 12/13 14 11 15')
  await sliding.expectMoves(2)
})

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 600 } })

  async function swipe(page: Page, { x, y }: Point, dx: number, dy: number): Promise<void> {
    const screen = await page.context().newCDPSession(page)
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] })
    for (const share of [0.4, 0.7, 1]) {
      const touchPoints = [{ x: x + dx * share, y: y + dy * share }]
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints })
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }

  test('a tap slides a tile, and a swipe anywhere slides one without scrolling', async ({ host, page }) => {
    const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
    await page.addStyleTag({ content: 'body { height: 3000px }' })
    await sliding.tile(8).tap()
    await sliding.expectBoard('2 3 1 4/5 6 7 0/9 10 11 8/13 14 15 12')
    await swipe(page, await centreOf(sliding.tile(10)), 0, -70)
    await sliding.expectBoard('2 3 1 4/5 6 7 8/9 10 11 0/13 14 15 12')
    await swipe(page, await centreOf(sliding.tile(10)), 70, 0)
    await sliding.expectBoard('2 3 1 4/5 6 7 8/9 0 10 11/13 14 15 12')
    expect(await page.evaluate(() => scrollY)).toBe(0)
  })
})
