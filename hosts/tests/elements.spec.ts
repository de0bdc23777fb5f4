import type { Locator } from '@playwright/test'
import { fillSudoku, readBoard, SLIDING, SUDOKU, winBoth, winSliding } from './support/play.js'
import { startStatic } from './support/servers.js'
import { installed } from './support/setup.js'
import { BLOB_WORKER_REFUSED, expect, STRICT_POLICY, test } from './support/test.js'

const SOLVED_BUT_TWO = '..34341221434321'

const setProperties = (element: Locator, values: object) =>
  element.evaluate((target, given) => void Object.assign(target, given), values)

const call = (element: Locator, method: string, ...args: unknown[]) =>
  element.evaluate((target, [name, given]) => Reflect.get(target, name).apply(target, given), [
    method,
    args,
  ] as const)

/** Starts to listen, and gives a way to read the details so far. */
async function listen(element: Locator, type: string) {
  const details = await element.evaluateHandle((target, name) => {
    const seen: unknown[] = []
    target.addEventListener(name, (event) => seen.push({ ...(event as CustomEvent).detail }))
    return seen
  }, type)
  return () => details.jsonValue()
}

test.beforeEach(async ({ open, tolerated }) => {
  tolerated.push(BLOB_WORKER_REFUSED)
  await open(startStatic(installed('elements'), { base: '/intranet/', policy: STRICT_POLICY }))
})

test('one script tag gives both games, under a strict policy', async ({ page }) => {
  await expect(page.locator(SUDOKU)).toHaveCSS('width', '400px')
  await expect(page.locator(`${SLIDING} [role=gridcell]`), 'a property set early').toHaveCount(6)
  const completions = await listen(page.locator('sliding-puzzle-widget'), 'complete')
  await winBoth(page)
  expect(await completions()).toMatchObject([{ game: 'sliding', hints: 1, puzzle: { rows: 2, cols: 3 } }])
})

test('attributes and properties are live, and a wrong one is an event', async ({ page }) => {
  const element = page.locator('sudoku-widget')
  await element.evaluate((target) => target.setAttribute('max-mistakes', '3'))
  await setProperties(element, { puzzle: SOLVED_BUT_TWO, messages: { sudoku: { name: 'Number place' } } })
  await expect(page.locator(SUDOKU)).toHaveAttribute('aria-label', 'Number place')
  await expect(page.locator(`${SUDOKU} [data-value="0"]`)).toHaveCount(2)
  await expect(element.locator('[data-mistakes]')).toContainText('0/3')

  const errors = await listen(element, 'error')
  await element.evaluate((target) => target.setAttribute('keypad', 'sideways'))
  await expect.poll(errors).toMatchObject([{ code: 'invalid-option' }])
  await element.evaluate((target) => target.removeAttribute('keypad'))
  await expect(page.locator(SUDOKU)).toHaveAttribute('data-state', 'ready')
})

test('methods, the keyboard and pausing work', async ({ page }) => {
  const element = page.locator('sudoku-widget')
  const first = element.getByRole('gridcell').first()
  await setProperties(element, { puzzle: SOLVED_BUT_TWO })
  await expect(page.locator(`${SUDOKU} [data-value="0"]`)).toHaveCount(2)
  // A given puzzle is on show before it can be played.
  await expect(page.locator(SUDOKU)).toHaveAttribute('data-state', 'ready')
  await call(element, 'focus')
  await expect(first).toBeFocused()
  await page.keyboard.press('1')
  await expect(first).toHaveAttribute('data-value', '1')
  await call(element, 'undo')
  await expect(first).toHaveAttribute('data-value', '0')
  await call(element, 'redo')

  await element.evaluate((target) => target.toggleAttribute('paused', true))
  await element.locator('[data-action=resume]').click()
  await expect(page.locator(SUDOKU)).toHaveAttribute('data-state', 'playing')
  await expect(element).toHaveJSProperty('paused', false)
  await expect(element).not.toHaveAttribute('paused')

  await call(element, 'newGame', { size: 6 })
  await expect(element.getByRole('gridcell')).toHaveCount(36)
})

test('a moved element keeps its game, and a removed one ends it', async ({ page }) => {
  const element = page.locator('sudoku-widget')
  await element.evaluate((target, puzzle) => {
    target.setAttribute('store', 'false')
    target.setAttribute('puzzle', puzzle)
  }, SOLVED_BUT_TWO)
  await expect(page.locator(`${SUDOKU} [data-value="0"]`)).toHaveCount(2)
  await fillSudoku(page, 1)
  await element.evaluate((target) => document.body.append(target))
  expect((await readBoard(page, SUDOKU))[0]).toEqual([1, 0, 3, 4])

  await element.evaluate(async (target) => {
    target.remove()
    await new Promise((resolve) => setTimeout(resolve))
    document.body.append(target)
  })
  expect((await readBoard(page, SUDOKU))[0]).toEqual([0, 0, 3, 4])
})

test('an element works inside a host’s shadow root', async ({ page }) => {
  await page.locator('sudoku-widget').evaluate((target) => {
    const holder = document.body.appendChild(document.createElement('div'))
    holder.style.width = '100%'
    holder.attachShadow({ mode: 'open' }).append(target)
  })
  await expect(page.locator(SUDOKU)).toHaveCSS('width', '400px')
  await expect(page.locator(SUDOKU)).toHaveAttribute('data-state', 'ready')
  await page.locator(`${SUDOKU} [data-value="0"]`).first().click()
  await page.locator('[data-digit="1"]').click()
  await expect(page.locator(SUDOKU)).toHaveAttribute('data-state', 'playing')
  await expect(page.locator(`${SUDOKU} [aria-selected=true]`)).toBeFocused()
})

test('the solver and the records are elements too, and no id is used twice', async ({ page }) => {
  await winSliding(page)
  await page.evaluate((puzzle) => {
    const html = `<puzzle-records game="sliding"></puzzle-records><sudoku-solver puzzle="${puzzle}"></sudoku-solver>`
    document.body.insertAdjacentHTML(
      'beforeend',
      html + '<sliding-puzzle-widget></sliding-puzzle-widget>'.repeat(2),
    )
  }, SOLVED_BUT_TWO)
  await expect(page.locator('puzzle-records dl').first()).toBeVisible()
  const plays = await listen(page.locator('sudoku-solver'), 'play')
  await page.locator('sudoku-solver [data-action=play]').click()
  await expect.poll(plays).toMatchObject([{ puzzle: { size: 4 } }])

  const ids = await page.locator('[id]').evaluateAll((elements) => elements.map(({ id }) => id))
  expect(ids.length).toBeGreaterThan(2)
  expect(ids).toEqual([...new Set(ids)])
})
