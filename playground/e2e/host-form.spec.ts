import { heard, wrapInForm } from './support/host-form.js'
import { TWO_BLANKS } from './support/puzzles.js'
import { expect, test } from './support/test.js'

test.beforeEach(({ page }) => page.addInitScript(wrapInForm))

test("a widget's fields and keys neither submit, block nor change the form", async ({ host, page }) => {
  const sudoku = await host.sudoku({ puzzle: TWO_BLANKS })
  await sudoku.pressAt(0, 'Enter', 'Escape')
  await sudoku.button('menu').press('Enter')
  await sudoku.click('more', 'print')
  const count = sudoku.panel.getByRole('spinbutton')
  await count.fill('3')
  await count.press('Enter')
  await sudoku.panel.getByRole('combobox').last().selectOption({ index: 0 })
  await count.fill('99999')
  expect(await heard(page)).toEqual([])

  await page.getByRole('button', { name: 'Save' }).click()
  expect(await heard(page)).toEqual(['submit'])
  await page.evaluate(() => document.forms[0].reset())
  await expect(count).toHaveValue('99999')

  await host.field.press('Enter')
  expect(await heard(page)).toEqual(['submit', 'keydown', 'submit', 'keyup'])
})
