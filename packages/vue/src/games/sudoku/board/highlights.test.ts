import { CLASSIC, crossOf } from '../../../testing/puzzles.js'
import { expect, test } from '../../../testing/test.js'

test('hovering or focusing highlights the row and column, whichever came last', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.cell(40).hover()
  await sudoku.expectCells('[data-highlight]', crossOf(40))
  await sudoku.pressAt(0, 'ArrowDown')
  await sudoku.expectCells('[data-highlight]', crossOf(9))
  await sudoku.cell(80).hover()
  await sudoku.expectCells('[data-highlight]', crossOf(80))
  await host.field.click()
  await sudoku.expectCells('[data-highlight]', [])
})

test('selecting marks the box and the equal digits', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.cell(0).click()
  await sudoku.expectCells('[aria-selected=true]', [0])
  await sudoku.expectCells('[data-box]', [0, 1, 2, 9, 10, 11, 18, 19, 20])
  await sudoku.expectCells('[data-equal]', [0, 51, 55, 79])
  await sudoku.press('ArrowRight', 'ArrowRight')
  await sudoku.expectCells('[data-equal]', [])
})

test('a conflict marks every cell involved, and is put into words', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  for (const { cell, digit, others, sentence } of [
    { cell: 8, digit: 5, others: [0], sentence: '5 is already in row 1' },
    { cell: 72, digit: 1, others: [27], sentence: '1 is already in column 1' },
    { cell: 2, digit: 6, others: [18], sentence: '6 is already in box 1' },
    { cell: 6, digit: 5, others: [0, 51], sentence: '5 is already in row 1' },
  ]) {
    await sudoku.enter({ cell, digit })
    await sudoku.expectCells('[aria-invalid=true]', [cell, ...others])
    await expect(sudoku.status).toHaveText(sentence)
    await sudoku.press('Delete')
    await sudoku.expectCells('[aria-invalid=true]', [])
    await expect(sudoku.status).not.toContainText('already')
  }
})
