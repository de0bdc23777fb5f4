import { findHint, gradeSudoku, solveSudoku } from '@puzzle-widgets/core'
import { findLesson } from '@puzzle-widgets/core/internal/sudoku'
import { CLASSIC } from '../../../../testing/puzzles.js'
import { eventually, expect, test, testInSweep } from '../../../../testing/test.js'
import { sudokuFeaturesMessages } from '../../messages/features.js'

async function practise(host, name, technique) {
  const sudoku = await host.sudoku({ puzzle: CLASSIC, seed: 'practice' })
  await sudoku.click('menu', 'more', 'practice')
  await sudoku.choose(name)
  await expect(sudoku.status).toHaveText(`${name}: find the move that it allows here.`)
  const puzzle = sudoku.puzzle()
  return { sudoku, puzzle, solution: solveSudoku(puzzle).solution, ...findLesson(puzzle, technique) }
}

test('practice starts where the technique is needed, with notes, and the header names it', async ({
  host,
}) => {
  const { sudoku, puzzle, eliminated } = await practise(host, 'Naked pair', 'naked-pair')
  await expect(sudoku.button('level')).toHaveText('Hard')
  await expect(sudoku.root.locator('.pw-header')).toContainText('Naked pair')
  expect(gradeSudoku(puzzle).techniques).toContain('naked-pair')
  expect(findHint(puzzle, { values: sudoku.values(), eliminated })).toMatchObject({
    step: { technique: 'naked-pair' },
  })
  await sudoku.expectCells('[data-value="0"]:not([data-notes])', [])
  await sudoku.click('hint', 'continue')
  await expect(sudoku.status).toContainText('Naked pair: these 2 cells')
})

test('it says whether a move was the one, and the next is a click away', async ({ host }) => {
  const { sudoku, puzzle, solution, steps } = await practise(host, 'Naked pair', 'naked-pair')
  const cell = sudoku.values().indexOf(0)
  await sudoku.note({ cell, digit: solution[cell] })
  await expect(sudoku.status).toContainText('That does not hold.')
  await sudoku.click('undo')
  await sudoku.enter({ cell, digit: solution[cell] })
  await expect(sudoku.status).toContainText('not the move of this technique')
  await sudoku.click('undo')
  await sudoku.note(steps[0].eliminations[0])
  await expect(sudoku.status).toHaveText('Yes, that is the move.')

  await sudoku.click('next-practice')
  await eventually(() => expect(sudoku.puzzle()).not.toEqual(puzzle))
  await expect(sudoku.status).toContainText('Naked pair: find the move')
})

test('the list is grouped by level, with a line for each technique', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.click('menu', 'more', 'practice')
  const group = (level) => sudoku.root.locator(`[role=group][aria-label=${level}]`)
  await expect(group('Hard')).toContainText('Two cells with the same two options')
  await expect(group('Master')).toContainText('Sue de Coq')
  await expect(group('Master')).not.toContainText('X-wing')
})

test('it offers only the levels, sizes and rules of `choices`', async ({ host }) => {
  const choices = { difficulty: ['medium'], size: [6], variant: ['diagonal'] }
  const sudoku = await host.sudoku({ puzzle: CLASSIC, choices })
  await sudoku.click('menu', 'more', 'practice')
  await expect(sudoku.root.locator('.pw-techniques')).toHaveCount(1)
  await sudoku.choose('Naked single')
  await expect(sudoku.status).toContainText('Naked single: find the move')
  await expect(sudoku.button('level')).toContainText('Medium')
  expect(sudoku.values()).toHaveLength(36)
  expect(solveSudoku({ ...sudoku.puzzle(), variant: 'diagonal' }).status).toBe('unique')
})

test('a move is still judged after a reload', async ({ host }) => {
  const { sudoku, steps } = await practise(host, 'Naked pair', 'naked-pair')
  await host.reload()
  await expect(sudoku.status).toContainText('Naked pair: find the move')
  await sudoku.note(steps[0].eliminations[0])
  await expect(sudoku.status).toHaveText('Yes, that is the move.')
})

testInSweep('a win from the head start is assisted, and is no game in the records', async ({ host }) => {
  const { sudoku } = await practise(host, 'Naked single', 'naked-single')
  await sudoku.win()
  expect(host.events('complete')).toMatchObject([{ assisted: true, hints: 1 }])
  await sudoku.click('again')
  await expect(sudoku.status).toContainText('find the move')
  await sudoku.click('new', 'confirm', 'menu', 'records')
  await expect(sudoku.panel).toContainText('No games yet')
})

test('undo stops at the prepared position, also after a reload', async ({ host }) => {
  const { sudoku, steps } = await practise(host, 'Naked pair', 'naked-pair')
  const prepared = sudoku.cellNames()
  await expect(sudoku.button('undo')).toHaveAttribute('aria-disabled', 'true')
  await sudoku.note(steps[0].eliminations[0])
  await host.reload()
  await sudoku.pressAt(0, 'Control+z', 'Control+z', 'Control+z')
  await expect(sudoku.button('undo')).toHaveAttribute('aria-disabled', 'true')
  expect(sudoku.cellNames()).toEqual(prepared)
})

test('moves are judged again once the technique’s is undone, also after a reload', async ({ host }) => {
  const { sudoku, solution, steps } = await practise(host, 'Naked pair', 'naked-pair')
  const cell = sudoku.values().indexOf(0)
  await sudoku.note(steps[0].eliminations[0])
  await expect(sudoku.status).toHaveText('Yes, that is the move.')
  await sudoku.click('undo')
  await sudoku.enter({ cell, digit: solution[cell] })
  await expect(sudoku.status).toContainText('not the move of this technique')
  await sudoku.click('undo')
  await sudoku.note(steps[0].eliminations.at(-1))
  await expect(sudoku.status).toHaveText('Yes, that is the move.')

  await host.reload()
  await sudoku.click('undo')
  await sudoku.note(steps[0].eliminations[0])
  await expect(sudoku.status).toHaveText('Yes, that is the move.')
})

test('the rest of the puzzle is played without verdicts, and is not thrown away unasked', async ({
  host,
}) => {
  const { sudoku, solution, steps } = await practise(host, 'Naked pair', 'naked-pair')
  const cell = sudoku.values().indexOf(0)
  await sudoku.note(steps[0].eliminations[0])
  await sudoku.enter({ cell, digit: solution[cell] })
  await expect(sudoku.status).toContainText(`, ${solution[cell]}`)
  await sudoku.click('next-practice')
  await expect(sudoku.button('confirm')).toHaveCount(1)
})

test.for([
  ['cage-one-combination', false],
  ['cage-combinations', true],
])('a killer’s notes leave the work of %s to the player', async ([technique, isAutomatic], { host }) => {
  const sudoku = await host.sudoku({ variant: 'killer', size: 6, seed: 'practice' })
  const name = sudokuFeaturesMessages.english.techniques[technique]
  if (isAutomatic) await sudoku.toggleSetting('Automatic notes')
  await sudoku.click('menu', 'more', 'practice')
  await sudoku.choose(name)
  await expect(sudoku.status).toContainText('find the move')
  const { steps } = findLesson(host.events('start').at(-1).puzzle, technique)
  for (const { cell, digit } of steps.flatMap(({ eliminations }) => eliminations))
    expect(sudoku.cellsMatching(`[data-notes~="${digit}"]`)).toContain(cell)

  await sudoku.click('hint', 'continue')
  await expect(sudoku.status).toContainText(`${name}:`)
  await sudoku.click('continue')
  await expect(sudoku.status).toHaveText('Yes, that is the move.')
})
