import { CLASSIC, CLASSIC_SOLUTION, digitsOf, solvedExcept } from '../../testing/puzzles.js'
import { expect, test } from '../../testing/test.js'

const QUIETLY_WRONG = { cell: 2, digit: 1 }

test('undo does not take back a mistake, and without a limit play goes on', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.pressAt(2, '5', '3', '7', '6', 'Control+z')
  await expect(sudoku.mistakes).toHaveText('Mistakes 4')
  await sudoku.expectState('playing')
})

test('the limit ends the game on the third mistake, and it can be tried again', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.toggleSetting('End after three mistakes')
  await sudoku.pressAt(2, '1', '2')
  await expect(sudoku.mistakes).toContainText('2/3')
  await sudoku.press('5', '4')
  await sudoku.expectState('lost')
  await expect(sudoku.panel).toHaveAccessibleName('Game over')
  await expect(sudoku.cell(2)).toHaveAttribute('data-value', '5')
  expect(host.events('complete')).toEqual([])

  await sudoku.click('restart')
  await sudoku.expectValues(digitsOf(CLASSIC))
  await expect(sudoku.mistakes).toContainText('0/3')
  await sudoku.expectFocusInside()
})

test('`check` decides what is marked', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.enter(QUIETLY_WRONG, { cell: 72, digit: 1 })
  await sudoku.expectCells('[aria-invalid]', [27, 72])
  await host.setProps({ check: 'solution' })
  await sudoku.expectCells('[aria-invalid]', [2, 27, 72])
  await host.setProps({ check: 'off' })
  await sudoku.expectCells('[aria-invalid]', [])
  await expect(sudoku.mistakes).not.toBePresent()
})

test('a full board that is wrong is no win, and says so', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: solvedExcept(2), check: 'off' })
  await sudoku.enter(QUIETLY_WRONG)
  await expect(sudoku.status).toContainText('something is wrong')
  await sudoku.expectState('playing')
})

test('checking marks wrong entries until they change', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.enter(QUIETLY_WRONG, { cell: 40, digit: 5 })
  await sudoku.click('menu', 'check')
  await expect(sudoku.status).toHaveText('1 entry is wrong: row 1, column 3.')
  await sudoku.expectCells('[aria-invalid]', [2])
  await sudoku.enter({ cell: 2, digit: 4 })
  await sudoku.expectCells('[aria-invalid]', [])
  await sudoku.click('menu', 'check')
  await expect(sudoku.status).toHaveText('No mistakes so far.')
})

test('showing the solution asks first, and is no win', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.enter(QUIETLY_WRONG)
  await sudoku.click('menu', 'more', 'reveal', 'confirm')
  await sudoku.expectState('revealed')
  await sudoku.pressAt(2, 'Delete', 'Control+z')
  await sudoku.expectValues(CLASSIC_SOLUTION)
  expect(host.events('complete')).toEqual([])
})

const LIMIT = 'End after three mistakes'
const NEARLY_SOLVED = solvedExcept(2, 3, 40)

test('switching the limit off forgives no mistake, during the game or after it', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.toggleSetting(LIMIT)
  await sudoku.pressAt(2, '1', '2', '4')
  await sudoku.toggleSetting(LIMIT)
  await expect(sudoku.mistakes).toHaveText('Mistakes 2')
  await sudoku.win()
  await host.setProps({ check: 'conflicts' })
  await host.reload()
  await expect(sudoku.figure('Mistakes')).toHaveText('2')
  expect(await host.storedWins()).toMatchObject([{ value: { mistakes: 2, assisted: false } }])
})

test('a finished game is not judged again', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.pressAt(2, '1', '4')
  await sudoku.win()
  await host.setProps({ check: 'solution' })
  await expect(sudoku.figure('Mistakes')).toHaveText('0')
})

for (const setting of [LIMIT, 'Mark wrong entries at once']) {
  test(`switching on “${setting}” over entries counts as a hint`, async ({ host }) => {
    const sudoku = await host.sudoku({ puzzle: NEARLY_SOLVED })
    await sudoku.enter({ cell: 2, digit: 4 })
    await sudoku.toggleSetting(setting)
    await sudoku.toggleSetting(setting)
    await sudoku.win()
    expect(host.events('complete')).toMatchObject([{ hints: 1, assisted: true }])
  })
}

test('a limit that the entries so far would break marks nothing, and waits for the next game', async ({
  host,
}) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.pressAt(2, '1', '2', '1')
  await sudoku.toggleSetting(LIMIT)
  await sudoku.expectState('playing')
  await sudoku.expectCells('[aria-invalid]', [])
  await sudoku.click('menu', 'restart', 'confirm')
  await expect(sudoku.mistakes).toContainText('0/3')
})
