import type { Locator, Page } from '@playwright/test'
import { centreOf } from './support/card.js'
import { CLASSIC, CLASSIC_SOLUTION, solvedExcept } from './support/puzzles.js'
import { expect, test } from './support/test.js'

const SELECTED = '[aria-selected=true]'

/** Counts the presses of any pointer from now on. */
async function countPresses(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const presses = { count: 0 }
    addEventListener('pointerdown', () => presses.count++, true)
    return presses
  })
  return () => counter.evaluate(({ count }) => count)
}

test('five notes in a cell take 6 pointer actions, and a double click enters a last one @sweep', async ({
  host,
  page,
}) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  const presses = await countPresses(page)
  await sudoku.cell(2).click()
  for (const digit of [1, 2, 4, 6, 9]) await sudoku.key(digit).click({ button: 'right' })
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '1 2 4 6 9')
  expect(await presses()).toBe(6)

  await sudoku.cell(2).dblclick()
  await expect(sudoku.cell(2)).toHaveAttribute('data-value', '0')
  await sudoku.press('Shift+Digit1', 'Shift+Digit2', 'Shift+Digit6', 'Shift+Digit9')
  await sudoku.cell(2).dblclick()
  await expect(sudoku.cell(2)).toHaveAttribute('data-value', '4')
  await expect(sudoku.keypad).toHaveCount(0)
})

test('one note in four neighbouring cells takes 2 pointer actions, and one undo', async ({ host, page }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  const presses = await countPresses(page)
  await sudoku.cell(5).dragTo(sudoku.cell(8))
  await sudoku.key(2).click()
  await sudoku.expectCells('[data-notes="2"]', [5, 6, 7, 8])
  expect(await presses()).toBe(2)
  await sudoku.click('undo')
  await sudoku.expectCells('[data-notes]', [])
})

test('all four missing 7s take 5 pointer actions @sweep', async ({ host, page }) => {
  const sevens = CLASSIC_SOLUTION.flatMap((digit, cell) => (digit === 7 ? [cell] : [])).slice(0, 4)
  const sudoku = await host.sudoku({ puzzle: solvedExcept(...sevens, 0), input: 'digit-first' })
  const presses = await countPresses(page)
  await sudoku.key(7).click()
  for (const cell of sevens) await sudoku.cell(cell).click()
  await expect(sudoku.key(7)).toHaveAttribute('data-left', '0')
  expect(await presses()).toBe(5)
})

test('Ctrl or Cmd+click adds and drops cells, also under the keypad @sweep', async ({ host, page }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.cell(19).click()
  await expect(sudoku.keypad).toBeVisible()
  await page.keyboard.down('ControlOrMeta')
  for (const cell of [40, 60, 0, 60]) await sudoku.cell(cell).click()
  await page.keyboard.up('ControlOrMeta')
  await sudoku.expectCells(SELECTED, [0, 19, 40])
  await sudoku.key(2).click()
  await sudoku.expectCells('[data-notes]', [19, 40])
})

test('the keypad covers nothing of any empty cell’s row, column or box @sweep', async ({ host, page }) => {
  await page.setViewportSize({ width: 1200, height: 1000 })
  const sudoku = await host.sudoku({ puzzle: '.'.repeat(81), style: 'width: 400px; margin: 200px 300px' })
  const faults = await sudoku.root.evaluate(async (root) => {
    const cells = [...root.querySelectorAll<HTMLElement>('[role=gridcell]')]
    const housesOf = (cell: number) => [
      cell % 9,
      Math.floor(cell / 9),
      Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
    ]
    const found = []
    for (const [cell, element] of cells.entries()) {
      element.click()
      await new Promise(requestAnimationFrame)
      const keypad = root.querySelector('[data-keypad=floating]') as HTMLElement
      for (const animation of keypad.getAnimations()) animation.finish()
      const pad = keypad.getBoundingClientRect()
      for (const [other, peer] of cells.entries()) {
        const { left, top, right, bottom } = peer.getBoundingClientRect()
        const isCovered = left < pad.right && pad.left < right && top < pad.bottom && pad.top < bottom
        if (isCovered && housesOf(other).some((house, kind) => house === housesOf(cell)[kind]))
          found.push([cell, other])
      }
    }
    return found
  })
  expect(faults).toEqual([])
})

test.describe('by touch', () => {
  test.use({ hasTouch: true })

  test('a drag selects, and a long press writes one note and leaves the keypad open', async ({
    host,
    page,
  }) => {
    const sudoku = await host.sudoku({ puzzle: CLASSIC })
    const device = await page.context().newCDPSession(page)
    const touch = async (type: 'touchStart' | 'touchMove' | 'touchEnd', target?: Locator) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints: target ? [await centreOf(target)] : [] })

    await sudoku.cell(2).tap()
    await touch('touchStart', sudoku.key(4))
    await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '4')
    await touch('touchEnd')
    await expect(sudoku.keypad).toBeVisible()

    await touch('touchStart', sudoku.cell(5))
    for (const cell of [6, 7, 16]) await touch('touchMove', sudoku.cell(cell))
    await touch('touchEnd')
    await sudoku.expectCells(SELECTED, [5, 6, 7, 16])
    await sudoku.key(1).tap()
    await sudoku.expectCells('[data-notes]', [2, 5, 6, 7])
  })
})
