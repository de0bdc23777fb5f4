import { freezeTime, runFor } from '../../../testing/clock.js'
import { TWO_BLANKS } from '../../../testing/puzzles.js'
import { expect, test } from '../../../testing/test.js'

test('a won Sudoku replays with its notes and slips, and stays won', async ({ host }) => {
  freezeTime()
  const sudoku = await host.sudoku({ puzzle: TWO_BLANKS })
  await sudoku.note({ cell: 1, digit: 2 })
  await runFor(1000)
  await sudoku.enter({ cell: 0, digit: 3 }, { cell: 0, digit: 1 }, { cell: 1, digit: 2 })
  await sudoku.click('replay')
  await sudoku.expectCells('[data-value="0"]', [0, 1])
  await sudoku.click('next')
  await expect(sudoku.cell(1)).toHaveAttribute('data-notes', '2')
  await sudoku.click('next')
  await expect(sudoku.cell(0)).toHaveAttribute('aria-invalid', 'true')
  await sudoku.click('stop')
  await sudoku.expectCells('[data-value="0"], [aria-invalid]', [])
  await sudoku.expectState('won')
  expect(host.events('end')).toHaveLength(1)
})

test('keys change nothing during a replay', async ({ host }) => {
  freezeTime()
  const sudoku = await host.sudoku({ puzzle: TWO_BLANKS })
  await sudoku.win()
  await sudoku.click('replay', 'next')
  await sudoku.pressAt(1, 'h', 'h', '3', 'Delete', 'Control+z', 'n')
  await expect(sudoku.status).toContainText('1 of 2')
  await sudoku.expectCells('[data-value="0"]', [1])
  expect(host.events('move')).toHaveLength(2)
})
