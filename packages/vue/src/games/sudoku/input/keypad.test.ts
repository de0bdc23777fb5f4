import { CLASSIC } from '../../../testing/puzzles.js'
import { expect, test } from '../../../testing/test.js'

test('the keypad closes on a second click, a click outside, Escape or a digit', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  const ways = [
    () => sudoku.cell(2).click(),
    () => host.field.click(),
    () => sudoku.cell(0).click(),
    () => sudoku.press('Escape'),
    () => sudoku.key(4).click(),
  ]
  for (const close of ways) {
    await sudoku.cell(2).click()
    await expect(sudoku.keypad).toBePresent()
    await close()
    await expect(sudoku.keypad).not.toBePresent()
  }
  await expect(sudoku.cell(2)).toHaveAttribute('data-value', '4')
  await expect(sudoku.cell(2)).toBeFocused()
})

test('the keypad counts the digits left, erases, and stays open for notes', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.pick({ cell: 2, digit: 4 })
  await sudoku.cell(2).click()
  await expect(sudoku.key(4)).toHaveAccessibleName('4, 4 left')
  await sudoku.click('erase')
  await sudoku.cell(2).click()
  await expect(sudoku.key(4)).toHaveAccessibleName('4, 5 left')

  await sudoku.keypad.getByRole('button', { name: 'Notes' }).click()
  for (const digit of [4, 1]) await sudoku.key(digit).click()
  await expect(sudoku.cell(2)).toHaveAccessibleName('row 1, column 3, empty, notes 1 4')
  await expect(sudoku.keypad).toBePresent()
})
