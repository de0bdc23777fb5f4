import { expectNoViolations } from './support/axe.js'
import { CLASSIC, TWO_SLIDES } from './support/puzzles.js'
import { SlidingCard } from './support/sliding-card.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

// Axe would otherwise measure colours in the middle of a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' }, viewport: { width: 1300, height: 760 } })

for (const theme of ['light', 'dark']) {
  test(`${theme}: axe finds nothing in play, in the panels or in the results`, async ({ host, page }) => {
    await host.open(
      { is: 'SudokuWidget', puzzle: '..34341221434321' },
      { is: 'SlidingPuzzleWidget', puzzle: TWO_SLIDES },
      { is: 'SudokuSolver', puzzle: '..34341221434321' },
    )
    await host.setDark(theme === 'dark')
    const [sudoku, sliding] = [new SudokuCard(host.root(0)), new SlidingCard(host.root(1))]
    await sudoku.enter({ cell: 0, digit: 3 })
    await sudoku.cell(1).click()
    await expectNoViolations(page)

    await page.evaluate(() => window.host.widgets.pop())
    for (const [first, second] of [
      [['menu'], ['menu']],
      [['level'], ['custom']],
      [['new'], ['pause']],
    ]) {
      await sudoku.click(...first)
      await sliding.click(...second)
      await expectNoViolations(page)
    }

    await sudoku.click('cancel')
    await sudoku.enter({ cell: 0, digit: 1 }, { cell: 1, digit: 2 })
    await sliding.click('resume')
    await sliding.win()
    await expectNoViolations(page)
  })
}

test('a board is a grid of named cells, under one status region', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await expect(sudoku.root.getByRole('grid').getByRole('row')).toHaveCount(9)
  await expect(sudoku.cell(0)).toHaveAccessibleName('row 1, column 1, 5, given')
  await expect(sudoku.cell(78)).toHaveAccessibleName('row 9, column 7, empty')
  await sudoku.enter({ cell: 2, digit: 4 })
  await expect(sudoku.root.getByRole('status')).toHaveText('row 1, column 3, 4')
})
