import { onTestFinished } from 'vitest'
import { CLASSIC } from '../testing/puzzles.js'
import { expect, test } from '../testing/test.js'
import { LANGUAGES } from './locale.js'

test('the text follows the page’s language live, unless `locale` is set', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.enter({ cell: 6, digit: 5 })
  onTestFinished(() => document.documentElement.removeAttribute('lang'))
  document.documentElement.lang = 'zh-Hans'
  await expect(sudoku.root).toHaveAttribute('lang', 'zh-CN')
  await expect(sudoku.status).toHaveText(/^[^a-z]*行[^a-z]*$/i)
  await host.setProps({ locale: 'en' })
  await expect(sudoku.status).toHaveText('5 is already in row 1')
})

/** All that a card shows or says. */
function wordsOf(root) {
  const shown = [root.element, ...root.locator('*').all()].filter((one) => !one.closest('[hidden]'))
  const texts = shown.flatMap((one) => [...one.childNodes]).filter((node) => node instanceof Text)
  const labels = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt']
  return [
    ...texts.map(({ data }) => data),
    ...shown.flatMap((one) => labels.map((label) => one.getAttribute(label))),
  ].join(' ')
}

/** English stands out only in another script. */
const NOT_LATIN = Object.keys(LANGUAGES).filter((tag) => new Intl.Locale(tag).maximize().script !== 'Latn')

for (const [is, locale] of ['SudokuWidget', 'SlidingPuzzleWidget'].flatMap((name) =>
  NOT_LATIN.map((tag) => [name, tag]),
)) {
  test(`${is} in ${locale} has no English left, seen or spoken`, async ({ host }) => {
    const card = await host.sudoku({ is, locale, seed: 'chinese' })
    const english = () => wordsOf(card.root).match(/[a-z]{2,}/gi)

    await card.click('hint')
    await expect(card.board.locator('[data-hint]').nth(0)).toBePresent()
    expect(english()).toBeNull()
    for (const actions of [['hint', 'menu'], ['level'], ['close', 'pause']]) {
      await card.click(...actions)
      await expect(card.panel).toBePresent()
      expect(english(), String(actions)).toBeNull()
    }
  })
}
