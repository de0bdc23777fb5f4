import { CLASSIC, digitsOf, TWO_SLIDES } from './support/puzzles.js'
import { SlidingCard } from './support/sliding-card.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

test('widgets on one page do not affect each other', async ({ host, page }) => {
  await page.setViewportSize({ width: 1300, height: 760 })
  const twin = { is: 'SudokuWidget', puzzle: CLASSIC, store: false }
  await host.open(twin, twin, { is: 'SlidingPuzzleWidget', puzzle: TWO_SLIDES })
  const [left, right] = [new SudokuCard(host.root(0)), new SudokuCard(host.root(1))]
  const sliding = new SlidingCard(host.root(2))

  await left.cell(2).click()
  await right.cell(3).click()
  await expect(left.keypad).toBeHidden()
  await right.press('6', 'n', 'ArrowLeft')
  await left.pressAt(2, 'Control+z')
  await left.click('pause')

  await left.expectValues(digitsOf(CLASSIC))
  await expect(left.button('notes')).toHaveAttribute('aria-pressed', 'false')
  await expect(right.cell(3)).toHaveAttribute('data-value', '6')
  await right.expectState('playing')
  await sliding.expectState('ready')
})

test('a widget takes no focus from the host, even when its game changes', async ({ host }) => {
  const sudoku = await host.sudoku()
  await sudoku.tabTo()
  await host.field.focus()
  await host.setProps({ puzzle: CLASSIC })
  await sudoku.expectValues(digitsOf(CLASSIC))
  await host.setProps({ paused: true })
  await sudoku.expectState('paused')
  await expect(host.field).toBeFocused()
})

test('the text follows the page’s language live, unless `locale` is set', async ({ host, page }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.enter({ cell: 6, digit: 5 })
  await page.evaluate(() => (document.documentElement.lang = 'zh-Hans'))
  await expect(sudoku.root).toHaveAttribute('lang', 'zh-CN')
  await expect(sudoku.status).toHaveText(/^[^a-z]*行[^a-z]*$/i)
  await host.setProps({ locale: 'en' })
  await expect(sudoku.status).toHaveText('5 is already in row 1')
})

for (const [is, locale] of ['SudokuWidget', 'SlidingPuzzleWidget'].flatMap((name) =>
  ['zh-CN', 'zh-TW', 'ja'].map((tag) => [name, tag]),
)) {
  test(`${is} in ${locale} has no English left, seen or spoken`, async ({ host }) => {
    const card = await host.sudoku({ is, locale, seed: 'chinese' })
    // Roles start each line of the snapshot, so only what follows them is text.
    const english = async () =>
      (await card.root.ariaSnapshot()).replace(/^\s*- '?[\w/]+|\[.*?\]/gm, '').match(/[a-z]{2,}/gi)

    await card.click('hint')
    await expect(card.board.locator('[data-hint]').first()).toBeVisible()
    expect(await english()).toBeNull()
    for (const actions of [['hint', 'menu'], ['level'], ['close', 'pause']]) {
      await card.click(...actions)
      await expect(card.panel).toBeVisible()
      expect(await english(), String(actions)).toBeNull()
    }
  })
}

test('dark mode follows the host live, by class or by text colour, unless `theme` is set', async ({
  host,
  page,
}) => {
  const { root } = await host.sliding()
  await expect(root).toHaveCSS('background-color', 'rgb(255, 255, 255)')
  await host.setDark(true)
  await expect(root).not.toHaveCSS('background-color', 'rgb(255, 255, 255)')
  await host.setDark(false)
  await page.evaluate(() => (document.body.style.color = '#ffffffd1'))
  await expect(root).toHaveAttribute('data-scheme', 'dark')
  await host.setProps({ theme: 'light' })
  await expect(root).toHaveCSS('background-color', 'rgb(255, 255, 255)')
})
