import { CLASSIC, solvedExcept } from '../../../testing/puzzles.js'
import { expect, test } from '../../../testing/test.js'

const SELECTED = '[aria-selected=true]'

test('Shift+arrows select cells, whose note and erasure each undo as one step', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.pressAt(1, 'Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowDown', '2')
  await sudoku.expectCells(SELECTED, [1, 2, 3, 12])
  await sudoku.expectCells('[data-notes="2"]', [2, 3, 12])
  await expect(sudoku.root.locator('[aria-live]')).toHaveText('4 cells are selected.')
  await sudoku.press('Delete')
  await sudoku.expectCells('[data-notes]', [])
  await sudoku.press('Control+z')
  await sudoku.expectCells('[data-notes]', [2, 3, 12])
  await sudoku.press('Control+z')
  await sudoku.expectCells('[data-notes]', [])
  await sudoku.press('Escape')
  await sudoku.expectCells(SELECTED, [12])
  await sudoku.press('Control+a')
  await expect(sudoku.root.locator(SELECTED)).toHaveCount(81)
  await sudoku.press('ArrowUp')
  await sudoku.expectCells(SELECTED, [3])
})

test('Shift+numpad on Windows writes a note in the selection, and does not extend it', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.pressAt(2, 'Shift+ArrowRight')
  for (const [digit, shiftKey] of [
    [6, false],
    [2, true],
  ])
    await sudoku.press({ key: 'ArrowRight', code: `Numpad${digit}`, modifierNumLock: true, shiftKey })
  await sudoku.expectCells(SELECTED, [2, 3])
  await sudoku.expectCells('[data-notes="2 6"]', [2, 3])
})

test('a note on a filled cell gets a word of why', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.pressAt(2, '4', 'Shift+Digit1')
  await expect(sudoku.status).toHaveText('Only an empty cell takes notes.')
  await expect(sudoku.status).not.toHaveAttribute('data-tone')
})

test('digit first shows a digit’s places and notes, and writes, notes or erases by cell', async ({
  host,
}) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC, input: 'digit-first' })
  await sudoku.note({ cell: 3, digit: 4 })
  await sudoku.key(4).click()
  await expect(sudoku.key(4)).toHaveAttribute('aria-pressed', 'true')
  await sudoku.expectCells(
    '[data-equal]',
    [...CLASSIC].flatMap((symbol, cell) => (symbol === '4' ? [cell] : [])),
  )
  await expect(sudoku.cell(3).locator('[data-role=equal]')).toHaveText('4')
  await sudoku.cell(2).click()
  await sudoku.pressAt(5, 'n', 'Enter')
  await expect(sudoku.cell(2)).toHaveAttribute('data-value', '4')
  await expect(sudoku.cell(5)).toHaveAttribute('data-notes', '4')
  await sudoku.click('erase')
  await sudoku.cell(2).click()
  await expect(sudoku.cell(2)).toHaveAttribute('data-value', '0')
  await sudoku.press('Escape')
  await sudoku.cell(5).click()
  await expect(sudoku.cell(5)).toHaveAttribute('data-notes', '4')

  await sudoku.click('menu', 'settings')
  await expect(sudoku.panel.getByRole('switch', { name: 'digit first' })).not.toBePresent()
  await host.setProps({ input: 'sideways' })
  await expect(sudoku.alert).toContainText('sideways')
})

test('centre notes and colours are drawn, spoken and saved, and their settings remembered', async ({
  host,
}) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.pressAt(2, 'm', 'o', 'Shift+Digit1')
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '1')
  for (const name of ['Centre notes', 'Cell colours']) await sudoku.toggleSetting(name)
  await sudoku.pressAt(2, 'm', '2', '4', 'o', 'Shift+ArrowLeft', '3', '9')

  await host.reload()
  await expect(sudoku.cell(2)).toHaveAttribute('data-center-notes', '2 4')
  await sudoku.expectCells('[data-color="3"]', [1, 2])
  await expect(sudoku.cell(2)).toHaveAccessibleName(
    'row 1, column 3, empty, notes 1, centre notes 2 4, green dots',
  )
  await sudoku.click('color')
  await sudoku.cell(0).click()
  await sudoku.keypad.getByRole('button', { name: 'blue slants' }).click()
  await sudoku.expectCells('[data-color="2"]', [0])

  await sudoku.toggleSetting('Cell colours')
  await sudoku.enter({ cell: 3, digit: 2 })
  await expect(sudoku.cell(2)).toHaveAttribute('data-center-notes', '4')
})

test('automatic notes start no game, follow entries, and can be struck', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.toggleSetting('Automatic notes')
  await host.reload()
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '1 2 4 9')
  await sudoku.expectState('ready')
  await sudoku.enter({ cell: 3, digit: 2 })
  await sudoku.note({ cell: 2, digit: 1 })
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '4 9')
  await sudoku.pressAt(3, 'Delete')
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '2 4 9')
  await host.setProps({ features: { notes: false } })
  await expect(sudoku.cell(3)).not.toHaveAttribute('data-notes')
})

test('labels and digit first are remembered', async ({ host }) => {
  const sudoku = await host.sudoku({ size: 4 })
  for (const name of ['Row and column labels', 'Pick the digit first']) await sudoku.toggleSetting(name)
  await host.reload()
  await expect(sudoku.root.locator('[data-labels]')).toHaveText(['1234', '1234'])
  await expect(sudoku.keypad).toHaveAttribute('data-keypad', 'docked')
})

test.for(['sudoku', 'sliding'])('the %s clock can be hidden for good', async (game, { host }) => {
  const card = await host[game]()
  await expect(card.timer).toBePresent()
  await card.toggleSetting('Hide the clock')
  await host.reload()
  await expect(card.timer).not.toBePresent()
})

test('finishing is offered once only last cells remain, and is an unassisted win', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: solvedExcept(0, 1, 9, 10, 80) })
  const [first, , , , last] = sudoku.answers()
  await sudoku.enter(last)
  await expect(sudoku.button('finish')).not.toBePresent()
  await sudoku.enter({ ...first, digit: 9 })
  await expect(sudoku.button('finish')).not.toBePresent()
  await sudoku.enter(first)
  await sudoku.click('finish')
  await sudoku.expectState('won')
  expect(host.events('complete')).toMatchObject([{ assisted: false }])
  await sudoku.expectFocusInside()
})
