import { generateSudoku, solveSudoku } from '@puzzle-widgets/core'
import { expect, test } from '../../testing/test.js'

const EMPTY = '.'.repeat(81)

test('every size can be played to a win, by keys and by keypad', async ({ host }) => {
  const sudoku = await host.sudoku({ size: 4 })
  for (const size of [4, 6, 12, 16] as const) {
    const solution = solveSudoku(generateSudoku({ size, difficulty: 'beginner', seed: size })).solution ?? []
    const [first, last] = [solution.indexOf(size), solution.lastIndexOf(size)]
    const cells = solution.map((digit, cell) => (cell === first || cell === last ? 0 : digit))
    await host.setProps({ puzzle: { size, variant: 'classic', cells } })
    await sudoku.expectValues(cells)
    await sudoku.expectState('ready')

    await sudoku.enter({ cell: first, digit: size })
    await sudoku.cell(last).click()
    await expect(sudoku.keypad.locator('[data-digit]')).toHaveText([...'123456789ABCDEFG'.slice(0, size)])
    await sudoku.key(size).click()
    await sudoku.expectState('won')
  }
})

test('the largest board is generated, and takes letters as notes', async ({ host }) => {
  const sudoku = await host.sudoku({ size: 16, seed: 'large' })
  await expect(sudoku.cells).toHaveCount(256)
  const [{ cell }] = sudoku.answers()
  await sudoku.pressAt(cell, 'Shift+KeyG', 'n', 'a', 'h')
  await expect(sudoku.cell(cell)).toHaveAttribute('data-notes', '10 16')
  await expect(sudoku.cell(cell)).toHaveAccessibleName(/notes A G$/)
})

test('a digit that the size lacks does nothing', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: '.'.repeat(16) })
  await sudoku.pressAt(0, '4', '5', 'a')
  await expect(sudoku.cell(0)).toHaveAttribute('data-value', '4')
})

test('a Latin square has no boxes, and a diagonal Sudoku has two more units', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: EMPTY, variant: 'latin' })
  await sudoku.enter({ cell: 0, digit: 7 }, { cell: 10, digit: 7 })
  await sudoku.expectCells('[data-value="7"]', [0, 10])
  await sudoku.expectCells('[aria-invalid], [data-box]', [])

  await host.setProps({ variant: 'diagonal' })
  await expect(sudoku.button('level')).toContainText('Diagonal')
  await sudoku.expectState('ready')
  await sudoku.enter({ cell: 8, digit: 7 }, { cell: 72, digit: 7 })
  await sudoku.expectCells('[aria-invalid]', [8, 72])
  await expect(sudoku.status).toHaveText('7 is already in diagonal 2')
})
