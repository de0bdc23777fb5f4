// A click that opens or closes a keypad, a panel or a dialog brings something else under the pointer for the second.
import type { Locator, Page } from '@playwright/test'
import { endAnimations } from './support/animations.js'
import { centreOf } from './support/card.js'
import { CLASSIC, solvedExcept } from './support/puzzles.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

type Point = { x: number; y: number }

/** The second press of each strays a little. */
const POINTERS = {
  mouse: { stray: 3, press: (page: Page, { x, y }: Point) => page.mouse.click(x, y) },
  finger: { stray: 12, press: (page: Page, { x, y }: Point) => page.touchscreen.tap(x, y) },
}

/** The moment in which a second click counts as such then lasts, however slow the machine is. */
async function holdTheMoment(page: Page): Promise<() => Promise<unknown>> {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 })
  return () => devtools.send('Animation.setPlaybackRate', { playbackRate: 1 })
}

/** Lays a field under the keypad, and over the board, that notes any press. */
function layNeighbour(page: Page): Promise<void> {
  return page.evaluate(() => {
    const neighbour = document.body.appendChild(document.createElement('textarea'))
    neighbour.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; z-index: 9'
    for (const type of ['pointerdown', 'mousedown', 'touchstart', 'click', 'dblclick'])
      neighbour.addEventListener(type, () => (neighbour.value = 'pressed'))
  })
}

for (const [name, { stray, press }] of Object.entries(POINTERS)) {
  test.describe(`with a ${name}`, { tag: name === 'finger' ? '@sweep' : [] }, () => {
    test.use({ hasTouch: name === 'finger' })

    async function pressTwice(page: Page, { x, y }: Point): Promise<void> {
      await press(page, { x, y })
      await press(page, { x: x + stray, y })
    }

    for (const zoom of [1, 1.25]) {
      test(`a double click on a key enters one digit and does nothing else, at zoom ${zoom}`, async ({
        host,
        page,
      }) => {
        const sudoku = await host.sudoku({ puzzle: CLASSIC })
        await page.addStyleTag({ content: `body { zoom: ${zoom} }` })
        await sudoku.cell(2).click()
        await layNeighbour(page)
        const key = await centreOf(sudoku.key(4))
        const goOn = await holdTheMoment(page)
        await pressTwice(page, key)
        await expect(sudoku.cell(2)).toHaveAttribute('data-value', '4')
        await expect(sudoku.cell(2)).toBeFocused()
        await expect(page.locator('textarea')).toHaveValue('')

        await goOn()
        await endAnimations(page)
        await expect(page.locator(':popover-open')).toHaveCount(0)
        await press(page, key)
        await expect(page.locator('textarea')).toHaveValue('pressed')
      })
    }

    test('the same holds for the digit that wins', async ({ host, page }) => {
      const sudoku = await host.sudoku({ puzzle: solvedExcept(2) })
      await sudoku.cell(2).click()
      await layNeighbour(page)
      await holdTheMoment(page)
      const key = await centreOf(sudoku.key(4))
      await press(page, key)
      await expect(sudoku.panel).toBeAttached()
      await press(page, key)
      await expect(page.locator('textarea')).toHaveValue('')
    })

    test('a quick click on another cell opens its keypad', async ({ host, page }) => {
      const sudoku = await host.sudoku({ puzzle: CLASSIC })
      await sudoku.cell(2).click()
      await holdTheMoment(page)
      await press(page, await centreOf(sudoku.key(4)))
      await press(page, await centreOf(sudoku.cell(3)))
      await press(page, await centreOf(sudoku.key(6)))
      await expect.poll(async () => (await sudoku.values()).slice(2, 4)).toEqual([4, 6])
    })
  })
}

test('a double click on a panel’s button does not reach the board under it', async ({ host, page }) => {
  // The gap is in the middle column, so a click anywhere down that column would slide tiles.
  const sliding = await host.sliding({ puzzle: '1 0 3/4 2 6/7 5 8', paused: true })
  const resume = sliding.panel.locator('[data-action=resume]')
  await resume.hover()
  const { x, y } = await centreOf(resume)
  await holdTheMoment(page)
  for (let click = 0; click < 2; click++) await page.mouse.click(x, y)
  await sliding.expectState('ready')
  await sliding.expectBoard('1 0 3/4 2 6/7 5 8')
})

test('a double click opens a hub’s game, goes on to the next and closes it, and does nothing else', async ({
  host,
  page,
}) => {
  await host.open({ is: 'PuzzleHub', games: [{ game: 'sudoku', size: 4 }, 'stars'] })
  const game = new SudokuCard(page.locator('dialog[open] [data-puzzle]'))
  async function clickTwice(button: Locator, between: () => Promise<unknown>): Promise<void> {
    await button.hover()
    const { x, y } = await centreOf(button)
    const goOn = await holdTheMoment(page)
    await page.mouse.click(x, y)
    await between()
    await page.mouse.click(x, y)
    await goOn()
  }

  await clickTwice(host.root().locator('[data-game=sudoku]'), () => game.expectState('ready'))
  await game.win()
  await clickTwice(game.button('next-game'), () => game.expectState('ready'))
  await expect(game.board.locator(':focus')).toHaveCount(1)
  await game.expectState('ready')
  await clickTwice(page.locator('[data-action=dismiss]'), () => layNeighbour(page))
  await expect(game.root).toHaveCount(0)
  await expect(page.locator('textarea')).toHaveValue('')
})
