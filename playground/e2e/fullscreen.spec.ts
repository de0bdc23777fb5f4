import { expectNoViolations } from './support/axe.js'
import { boxOf } from './support/card.js'
import { cutOff } from './support/fit.js'
import { positionNeeding } from './support/puzzles.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

test.use({ contextOptions: { reducedMotion: 'reduce' } })

const SMALL = { is: 'SudokuWidget', seed: 'small', style: 'width: 260px; height: 300px' }

test('full screen gives a large board, and its button leads back', async ({ host, page }) => {
  const card = await host.sudoku(SMALL)
  const before = await boxOf(card.root)
  await card.click('menu', 'fullscreen')
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.dataset.puzzle)).toBe('sudoku')
  await expect.poll(async () => (await boxOf(card.board)).width).toBeGreaterThan(450)
  await card.pick((await card.answers())[0])
  await card.expectState('playing')

  await card.click('fullscreen')
  await expect.poll(() => boxOf(card.root)).toEqual(before)
  await card.expectFocusInside()
})

test('beside a large board the buttons stand by the keypad, and a long hint moves neither @sweep', async ({
  host,
}) => {
  const card = await host.sudoku({ ...SMALL, puzzle: positionNeeding('skyscraper').puzzle })
  await card.click('menu', 'fullscreen')
  await expect(card.keypad).toBeVisible()
  const boxes = () => Promise.all([card.keypad, card.button('undo')].map(boxOf))
  const [keypad, undo] = await boxes()
  expect(undo.y - keypad.y - keypad.height).toBeLessThan(16)

  await card.click('hint', 'continue')
  await expect(card.status).toContainText('Skyscraper:')
  expect(await boxes()).toEqual([keypad, undo])
  expect(await cutOff(card.root)).toEqual([])
})

test('where the browser refuses, an overlay escapes a host’s transform, holds Tab, and ends on Escape @sweep', async ({
  host,
  page,
}) => {
  await page.addInitScript(
    () => (Element.prototype.requestFullscreen = () => Promise.reject(new TypeError())),
  )
  await host.open(SMALL, { is: 'PuzzleRecords' })
  await page.addStyleTag({ content: '#app { transform: translateX(5px); overflow: hidden }' })
  const card = new SudokuCard(host.root())
  const neighbour = await boxOf(host.root(1))
  await card.click('menu', 'fullscreen')
  await expect.poll(() => boxOf(card.root)).toEqual({ x: 0, y: 0, ...page.viewportSize() })
  expect(await boxOf(host.root(1))).toEqual(neighbour)
  expect(await cutOff(card.root)).toEqual([])
  await expectNoViolations(page)

  await card.button('new').focus()
  await card.press('Tab')
  await expect(card.button('level')).toBeFocused()
  await card.click('menu')
  await expect(card.panel).toBeFocused()
  await card.press('Escape')
  await expect(card.root).toHaveAttribute('data-fullscreen')
  await card.press('Escape')
  await expect.poll(() => boxOf(card.root)).toMatchObject({ width: 260, height: 300 })
  expect(await boxOf(host.root(1))).toEqual(neighbour)
})
