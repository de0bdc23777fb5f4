import { CLASSIC } from '../../../testing/puzzles.js'
import { expect, test } from '../../../testing/test.js'

test('N and Shift write notes, which undo and redo take in', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.pressAt(2, 'Shift+Digit4', 'n', '2', '1', '2')
  await expect(sudoku.button('notes')).toHaveAttribute('aria-pressed', 'true')
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '1 4')
  await sudoku.click('undo')
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '1 2 4')
  await sudoku.click('redo', 'notes')
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '1 4')
  await sudoku.pressAt(2, '4')
  await expect(sudoku.cell(2)).toHaveAccessibleName('row 1, column 3, 4')
})

test('an entry cleans up notes, and a wrong one gives them back', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  const noted = [5, 6, 7]
  for (const digit of [5, 2]) {
    await sudoku.note(...noted.map((cell) => ({ cell, digit })))
    for (const takeBack of ['Delete', 'Control+z']) {
      await sudoku.enter({ cell: 2, digit })
      // The row already holds a 5, so a second one is plainly a slip.
      await sudoku.expectCells(`[data-notes~="${digit}"]`, digit === 5 ? noted : [])
      await sudoku.press(takeBack)
      await sudoku.expectCells(`[data-notes~="${digit}"]`, noted)
    }
  }
})

test('filling in notes gives every candidate, and a struck one stays struck', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.click('menu', 'more', 'fill-notes')
  await sudoku.expectCells('[data-notes]', sudoku.cellsMatching('[data-value="0"]'))
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '1 2 4 9')

  await sudoku.note({ cell: 2, digit: 1 })
  await sudoku.enter({ cell: 40, digit: 5 })
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '2 4 9')
  await sudoku.click('menu', 'more', 'fill-notes')
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '2 4 9')
})
