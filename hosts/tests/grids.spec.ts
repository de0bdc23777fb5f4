// Draggable dashboards, each with its library's defaults.
import type { Locator, Page } from '@playwright/test'
import { boxOf, Card, centreOf } from '../../playground/e2e/support/card.js'
import { SLIDING, SUDOKU } from './support/play.js'
import { startStatic } from './support/servers.js'
import { installed } from './support/setup.js'
import { expect, test } from './support/test.js'

const GRIDS = {
  GridStack: 'GridStack',
  'grid-layout-plus': 'GridLayout',
  SortableJS: 'Sortable',
  'a draggable attribute': 'Draggable',
}
/** What marks the place where a dragged card will land. The browser's own drag has no mark, and no timers. */
const LANDINGS: Record<string, string | undefined> = {
  GridStack: '.grid-stack-placeholder',
  GridLayout: '.vgl-item--placeholder',
  Sortable: '.sortable-ghost',
}
const LAUNCHER = '[data-puzzle=launcher]'
const OWN_CARD = '[data-puzzle=own]'
const BEING_DRAGGED = '.ui-draggable-dragging, .vgl-item--dragging, .sortable-chosen'
const TWO_SLID = [1, 2, 3, 4, 5, 6, 7, 8, 0]

type Point = { x: number; y: number }

async function dragOut({ mouse }: Page, from: Point, dx: number): Promise<void> {
  await mouse.move(from.x, from.y)
  await mouse.down()
  await mouse.move(from.x + dx, from.y, { steps: 12 })
}

/** Inside the card's border, above all that is in its header. */
async function topEdgeOf(card: Locator): Promise<Point> {
  const { x, y, width } = await boxOf(card)
  return { x: x + width / 2, y: y + 4 }
}

/** While a grid is still laying out, Playwright scrolls to reach its target, which can leave a header off screen. */
async function gripOf(card: Locator): Promise<Point> {
  await card.scrollIntoViewIfNeeded()
  return topEdgeOf(card)
}

for (const [grid, name] of Object.entries(GRIDS)) {
  test.describe(`in ${grid}`, () => {
    let sudoku: Card
    let sliding: Card

    test.beforeEach(async ({ page, open }) => {
      await open(startStatic(installed('dashboards/dist')), `?page=${name}`)
      sudoku = new Card(page.locator(SUDOKU))
      sliding = new Card(page.locator(SLIDING))
      for (const card of [sudoku, sliding]) await card.expectState('ready')
      // This waits for the grid to finish laying its cards out.
      await sliding.board.hover()
    })

    test('keys play after a click on the board, or on the header', async ({ page }) => {
      const empty = (await sudoku.values()).indexOf(0)
      await sudoku.cell(empty).click()
      await sudoku.press('3')
      await expect(sudoku.cell(empty)).toHaveAttribute('data-value', '3')

      const { x, y } = await gripOf(sliding.root)
      await page.mouse.click(x, y)
      await sliding.press('ArrowLeft', 'ArrowLeft')
      await sliding.expectValues(TWO_SLID)
    })

    test('a dragged tile slides, and its card stays', async ({ page }) => {
      for (const card of [sliding, new Card(page.locator(OWN_CARD))]) {
        const place = await boxOf(card.root)
        const start = await centreOf(card.cell(8))
        await dragOut(page, start, -50)
        await expect
          .poll(async () => (await centreOf(card.cell(8).locator('.pw-tile'))).x)
          .toBeCloseTo(start.x - 50, 0)
        expect(await boxOf(card.root)).toEqual(place)
        await page.mouse.up()
        await card.expectValues(TWO_SLID)
      }
    })

    test("dragging in a panel's field selects its text", async ({ page }) => {
      await sliding.click('level', 'custom')
      const field = sliding.panel.locator('input')
      await field.fill('LLRR')
      await field.hover()
      const { x } = await boxOf(field)
      const middle = await centreOf(field)
      await dragOut(page, middle, x + 2 - middle.x)
      await page.mouse.up()
      await sliding.press('L')
      await expect(field).toHaveValue('L')
    })

    test('the header drags the card, and the game goes with it', async ({ page }) => {
      await sliding.cell(7).click()
      const [from, to] = [await gripOf(sliding.root), await topEdgeOf(sudoku.root)]
      const landing = LANDINGS[name] && page.locator(LANDINGS[name])
      // Grids follow the pointer on timers, which a busy page runs after any input. Like a hand, we wait until the
      // grid has taken the card, and let go only when it shows where the card will land.
      await dragOut(page, from, -20)
      if (landing) await expect(landing).toBeVisible()
      await page.mouse.move(to.x, to.y, { steps: 12 })
      if (landing) await expect.poll(async () => (await topEdgeOf(landing)).x).toBeCloseTo(to.x, -1)
      await page.mouse.up()
      await expect.poll(async () => (await topEdgeOf(sliding.root)).x).toBeCloseTo(to.x, -1)
      await sliding.cell(8).click()
      await sliding.expectValues(TWO_SLID)
    })

    test('a game that covers the page does not drag its card', async ({ page }) => {
      const launcher = new Card(page.locator(LAUNCHER))
      await page.evaluate(() => addEventListener('dragstart', () => (document.title = 'dragged')))

      async function expectNoDrag(card: Locator): Promise<void> {
        await card.getByRole('grid').hover()
        await dragOut(page, await topEdgeOf(card), -120)
        await expect(page.locator(BEING_DRAGGED)).toHaveCount(0)
        await page.mouse.up()
        await expect(page).not.toHaveTitle('dragged')
      }

      await sliding.click('menu', 'fullscreen')
      await expect(sliding.root).toHaveAttribute('data-fullscreen')
      await expectNoDrag(sliding.root)
      await sliding.click('fullscreen')
      await launcher.click('launch')
      await expectNoDrag(page.locator(`dialog ${SLIDING}`))
    })

    test.describe('on a touch screen', () => {
      test.use({ hasTouch: true })

      test('a finger that rests on a tile and then drags it leaves the card', async ({ page }) => {
        const place = await boxOf(sliding.root)
        const { x, y } = await centreOf(sliding.cell(8))
        const screen = await page.context().newCDPSession(page)
        await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] })
        // GridStack takes the card after 300 ms. Timers fire in order, so this one follows that.
        await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 320)))
        for (const dx of [20, 35, 50]) {
          await screen.send('Input.dispatchTouchEvent', {
            type: 'touchMove',
            touchPoints: [{ x: x - dx, y }],
          })
        }
        await expect(sliding.cell(8).locator('.pw-tile')).not.toHaveCSS('translate', 'none')
        expect(await boxOf(sliding.root)).toEqual(place)
        await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
        await sliding.expectValues(TWO_SLID)
      })
    })
  })
}
