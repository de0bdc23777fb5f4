import { explainSudoku, findHint, generateSudoku } from '@puzzle-widgets/core'
import {
  CLASSIC,
  CLASSIC_SOLUTION,
  digitsOf,
  positionNeeding,
  solvedExcept,
  TWO_SOLUTIONS,
} from '../../../../testing/puzzles.js'
import { eventually, expect, test, testInSweep } from '../../../../testing/test.js'

test('a hint says where to look, then why, and only then changes the board', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  const [{ cell, digit }] = explainSudoku(CLASSIC).steps[0].placements
  await sudoku.click('hint')
  await expect(sudoku.status).toHaveText(/^Look at box \d\.$/)
  await sudoku.expectValues(digitsOf(CLASSIC))
  expect(sudoku.cellsMatching('[data-hint]')).toHaveLength(9)
  await expect(sudoku.cell(cell)).toHaveText('')

  await sudoku.click('hint')
  await expect(sudoku.status).toContainText(`${digit} fits in only one cell`)
  await sudoku.expectValues(digitsOf(CLASSIC))

  await sudoku.click('hint')
  await expect(sudoku.cell(cell)).toHaveAttribute('data-value', String(digit))
  await sudoku.expectCells('[data-hint]', [])
})

test('hints lead to a win by keyboard, and the result counts them', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: solvedExcept(2, 40) })
  for (let hints = 0; hints < 2; hints++) {
    await sudoku.button('hint').press('Enter')
    await sudoku.button('continue').focus()
    await sudoku.press('Enter', 'Enter')
    await sudoku.expectFocusInside()
  }
  await sudoku.expectState('won')
  await expect(sudoku.figure('Hints')).toHaveText('2')
})

test('Escape or a move of the player’s own puts a hint away', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  for (const key of ['Escape', '4']) {
    await sudoku.click('hint')
    await expect(sudoku.status).toContainText('Look at')
    await sudoku.pressAt(2, key)
    await sudoku.expectCells('[data-hint]', [])
    await expect(sudoku.status).not.toContainText('Look at')
  }
})

test('a wrong entry that clashes with nothing comes first, and can be rewound', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.enter({ cell: 40, digit: 5 })
  const beforeMistake = sudoku.values()
  await sudoku.enter({ cell: 2, digit: 1 }, { cell: 3, digit: 6 })
  await sudoku.click('hint')
  await expect(sudoku.status).toHaveText('The 1 in row 1, column 3 is wrong.')
  await sudoku.expectCells('[data-hint]', [2])
  await sudoku.click('rewind')
  await sudoku.expectValues(beforeMistake)

  await sudoku.click('redo', 'redo', 'hint', 'continue')
  await eventually(() => expect(sudoku.values().slice(2, 4)).toEqual([0, 6]))
})

test('a wrongly struck note is pointed out and put back', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.click('menu', 'more', 'fill-notes')
  await sudoku.note({ cell: 2, digit: 4 })
  await sudoku.click('hint')
  await expect(sudoku.status).toHaveText('You struck out the right digit in row 1, column 3.')
  await sudoku.click('continue')
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '1 2 4 9')
})

test('a chain is drawn for a player who keeps no notes, and the next hint builds on it', async ({ host }) => {
  const { puzzle, step } = positionNeeding('skyscraper')
  const sudoku = await host.sudoku({ puzzle })
  await sudoku.click('hint', 'continue')
  await expect(sudoku.status).toContainText('Skyscraper:')
  await expect(sudoku.board.locator('svg path')).toHaveCount(step.pattern.links.length)
  const struck = step.eliminations.map(({ cell }) => cell)
  await sudoku.expectCells(':has([data-role=strike])', struck)

  await sudoku.click('continue')
  await sudoku.expectCells('[data-notes]', struck)
  await sudoku.expectCells(`[data-notes~="${step.eliminations[0].digit}"]`, [])
  await sudoku.click('hint', 'continue')
  await expect(sudoku.status).toContainText(':')
  await expect(sudoku.status).not.toContainText('Skyscraper:')
})

testInSweep('where no technique helps, a hint says so and offers one cell', async ({ host }) => {
  const puzzle = '.'.repeat(81)
  expect(findHint(puzzle).kind).toBe('cell')
  const sudoku = await host.sudoku({ puzzle })
  await sudoku.click('hint')
  await expect(sudoku.status).toContainText('None of our techniques')
  await sudoku.click('continue', 'continue')
  await expect(sudoku.board.locator('[data-value="0"]')).toHaveCount(80)
})

test.for([
  { puzzle: CLASSIC, cell: 2, digits: [1, 2], kept: 0 },
  { puzzle: CLASSIC, cell: 2, digits: [4, 1, 2], kept: 4 },
  { puzzle: TWO_SOLUTIONS, cell: 0, digits: [1, 3, 4], kept: 1 },
  { puzzle: TWO_SOLUTIONS, cell: 0, digits: [2, 3, 4], kept: 2 },
])(
  'a rewind after $digits in one cell leaves no wrong digit',
  async ({ puzzle, cell, digits, kept }, { host }) => {
    const sudoku = await host.sudoku({ puzzle })
    await sudoku.enter(...digits.map((digit) => ({ cell, digit })))
    await sudoku.click('hint', 'rewind')
    await expect(sudoku.status).toHaveText('You are back before the mistake.')
    await sudoku.expectValues(digitsOf(puzzle).with(cell, kept))
  },
)

test('a rewind past a wrong note does not stop at a wrong entry that was erased since', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.click('menu', 'more', 'fill-notes')
  await sudoku.enter({ cell: 40, digit: 2 })
  await sudoku.note({ cell: 2, digit: 4 })
  await sudoku.pressAt(40, 'Delete')
  await sudoku.click('menu', 'check')
  await expect(sudoku.status).toContainText('Your entries are right, but')
  await sudoku.click('hint', 'rewind')
  await expect(sudoku.cell(2)).toHaveAttribute('data-notes', '1 2 4 9')
  await sudoku.expectValues(digitsOf(CLASSIC))
})

test('with several solutions, a check finds what a hint finds', async ({ host }) => {
  // Each entry fits one of the two solutions, and they do not clash, but no solution has both.
  const sudoku = await host.sudoku({ puzzle: TWO_SOLUTIONS })
  await sudoku.enter({ cell: 0, digit: 1 })
  await sudoku.click('menu', 'check')
  await expect(sudoku.status).toHaveText('No mistakes so far.')
  await sudoku.enter({ cell: 9, digit: 2 })
  await sudoku.click('menu', 'check')
  await expect(sudoku.status).toHaveText('1 entry is wrong: row 3, column 2.')
  await sudoku.expectCells('[aria-invalid]', [9])
  await sudoku.click('hint')
  await expect(sudoku.status).toHaveText('The 2 in row 3, column 2 is wrong.')
  await sudoku.pressAt(0, 'Delete')
  await sudoku.expectCells('[aria-invalid]', [])
})

test('a step that has been made speaks of nothing crossed', async ({ host }) => {
  const { puzzle, step } = positionNeeding('x-wing')
  const count = step.eliminations.length
  const sudoku = await host.sudoku({ puzzle })
  await sudoku.click('hint', 'continue')
  await expect(sudoku.status).toContainText('the crossed')
  await sudoku.click('continue')
  await expect(sudoku.status).toHaveText(`That ruled out ${count} options.`)
})

test('a chain is walked a link at a time, forwards and back, and then made', async ({ host }) => {
  const { puzzle, step } = positionNeeding('skyscraper')
  const sudoku = await host.sudoku({ puzzle })
  const arrows = sudoku.board.locator('.pw-arrow > polygon')
  await sudoku.click('hint', 'continue')
  await expect(arrows).toHaveCount(3)
  await expect(sudoku.root.locator('.pw-messages .pw-legend')).toContainText('if false, then true')

  await sudoku.click('walk')
  await expect(sudoku.status).toHaveText(/^1\/3\. If \d is not in .*, then (row|column) \d needs it in/)
  await expect(arrows).toHaveCount(1)
  await expect(sudoku.root.locator('.pw-legend')).toHaveCount(0)
  await sudoku.expectCells(':has([data-role=false])', [step.pattern.links[0].from.cell])
  await sudoku.expectCells(':has([data-role=true])', [step.pattern.links[0].to.cell])
  await sudoku.click('walk')
  await expect(sudoku.status).toHaveText(/^2\/3\. If \d is in .*, it is not in .*\.$/)
  await sudoku.click('walk-back', 'walk-back')
  await expect(sudoku.status).toContainText('Skyscraper:')

  await sudoku.click('walk', 'continue')
  await sudoku.expectCells(
    '[data-notes]',
    step.eliminations.map(({ cell }) => cell),
  )
  await expect(arrows).toHaveCount(0)
})

test('all plain singles go in at once, as one hint', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.click('hint', 'singles')
  await sudoku.expectState('won')
  await sudoku.expectValues(CLASSIC_SOLUTION)
  await expect(sudoku.figure('Hints')).toHaveText('1')
})

test('one undo takes back all the singles, also after a reload', async ({ host }) => {
  const sudoku = await host.sudoku({ difficulty: 'hard', seed: 1 })
  const start = sudoku.values()
  await sudoku.click('hint', 'singles')
  await expect(sudoku.status).toContainText('Plain singles filled')
  const filled = sudoku.values()
  await host.reload()
  await sudoku.click('undo')
  await sudoku.expectValues(start)
  await sudoku.click('redo')
  await sudoku.expectValues(filled)
})

test('one undo takes back the mending of several mistakes, and no move before it', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.enter({ cell: 2, digit: 1 }, { cell: 40, digit: 2 })
  const withMistakes = sudoku.values()
  await sudoku.click('hint', 'continue')
  await sudoku.expectValues(digitsOf(CLASSIC))
  await sudoku.click('undo')
  await sudoku.expectValues(withMistakes)
})

/** Takes hints until the killer is solved or there have been enough, and gives the sentences of those that did nothing. */
async function idleHints(sudoku, count) {
  const board = () => sudoku.cellNames().join()
  const idle = []
  for (let asked = 0; asked < count && sudoku.values().includes(0); asked++) {
    const before = board()
    await sudoku.click('hint', 'continue')
    const why = sudoku.status.text
    await sudoku.click('continue')
    if (board() === before) idle.push(why)
  }
  return idle
}

const NOTE_TAKING = {
  'filled-in': (sudoku) => sudoku.click('menu', 'more', 'fill-notes'),
  automatic: (sudoku) => sudoku.toggleSetting('Automatic notes'),
  no: () => {},
}

for (const [kind, takeNotes] of Object.entries(NOTE_TAKING)) {
  for (const [run, size, count] of [
    [test, 6, 5],
    [testInSweep, 9, 25],
  ]) {
    run(`each hint changes a ${size}×${size} killer with ${kind} notes`, async ({ host }) => {
      const puzzle = generateSudoku({ variant: 'killer', size, difficulty: 'medium', seed: 1 })
      const sudoku = await host.sudoku({ puzzle })
      await takeNotes(sudoku)
      expect(await idleHints(sudoku, count)).toEqual([])
    })
  }
}

test('a hint takes the place of the marks on equal digits', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.cell(0).click()
  await sudoku.click('hint')
  await expect(sudoku.status).toContainText('Look at')
  await sudoku.expectCells('[data-equal]', [])
  await sudoku.pressAt(0, 'Escape')
  await sudoku.expectCells('[data-equal]', [0, 51, 55, 79])
})

test('a hint that is asked for by key closes the keypad that would cover it', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC })
  await sudoku.cell(2).click()
  await expect(sudoku.keypad).toHaveCount(1)
  await sudoku.press('h')
  await expect(sudoku.keypad).toHaveCount(0)
})
