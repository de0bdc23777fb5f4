import { availableDifficulties, countSolutions, gradeSudoku } from '@puzzle-widgets/core'
import { freezeTime, runFor } from '../../testing/clock.js'
import { CLASSIC, digitsOf, solvedExcept } from '../../testing/puzzles.js'
import { eventually, expect, test } from '../../testing/test.js'

const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1)

test('discarding a game asks first, but only once it is under way', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.enter({ cell: 2, digit: 4 })
  await sudoku.click('new')
  await expect(sudoku.panel).toHaveAccessibleName('Leave this game?')
  await sudoku.click('cancel', 'menu', 'restart')
  await sudoku.press('Escape')
  await expect(sudoku.cell(2)).toHaveAttribute('data-value', '4')

  await sudoku.click('menu', 'restart', 'confirm')
  await sudoku.expectValues(digitsOf(CLASSIC))
  await sudoku.click('new')
  await eventually(() => expect(sudoku.values()).not.toEqual(digitsOf(CLASSIC)))
})

test('nothing leaks from one game into the next', async ({ host }) => {
  freezeTime()
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.pressAt(2, '5', '3', 'Control+z', 'n', 'ArrowRight', '2')
  await sudoku.click('hint')
  await expect(sudoku.button('continue')).toBePresent()
  await runFor(5000)
  await sudoku.click('new', 'confirm')

  await sudoku.expectState('ready')
  await expect(sudoku.timer).toHaveText('00:00')
  await expect(sudoku.mistakes).not.toBePresent()
  await sudoku.expectCells('[data-notes], [data-hint], [aria-invalid]', [])
  for (const action of ['undo', 'redo']) await expect(sudoku.button(action)).toBeDisabled()
  await expect(sudoku.button('notes')).toHaveAttribute('aria-pressed', 'false')

  await host.setProps({ puzzle: solvedExcept(2) })
  await sudoku.expectCells('[data-value="0"]', [2])
  await sudoku.expectState('ready')
  await sudoku.win()
  expect(host.events('complete')).toMatchObject([{ elapsed: 0, moves: 1, hints: 0, mistakes: 0 }])
})

test('each level gives a puzzle of that level, with one solution and an estimate', async ({ host }) => {
  const sudoku = await host.sudoku({ seed: 'levels' })
  for (const level of availableDifficulties({ size: 9 })) {
    await sudoku.click('level')
    await sudoku.choose(capitalised(level))
    await expect(sudoku.button('level')).toHaveText(capitalised(level))
    const puzzle = sudoku.puzzle()
    expect(countSolutions(puzzle, 2)).toBe(1)
    expect(gradeSudoku(puzzle).difficulty).toBe(level)
    await expect(sudoku.status).toHaveText(/about \d+ min/)
  }
})

test('a size offers only the levels that it has, and clues can be symmetric', async ({ host }) => {
  const sudoku = await host.sudoku({ seed: 'shapes' })
  await sudoku.click('level')
  await sudoku.choose('4×4')
  const levels = sudoku.panel.getByRole('group', { name: 'Level' }).getByRole('button')
  await expect(levels).toHaveText(
    availableDifficulties({ size: 4 }).map((level) => `${capitalised(level)}< 1 min`),
  )

  await sudoku.panel.getByRole('switch', { name: 'Symmetric clues' }).click()
  await sudoku.choose('6×6', 'Diagonal', 'Easy')
  await expect(sudoku.button('level')).toHaveText('Easy · 6×6 · Diagonal')
  const isClue = sudoku.puzzle().cells.map(Boolean)
  expect(isClue).toEqual([...isClue].reverse())
  await sudoku.win('diagonal')
})
