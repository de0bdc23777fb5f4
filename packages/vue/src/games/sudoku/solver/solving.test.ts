import { explainSudoku, gradeSudoku } from '@puzzle-widgets/core'
import {
  BEYOND_PATTERNS,
  CLASSIC,
  CLASSIC_SOLUTION,
  digitsOf,
  TWO_BLANKS,
  TWO_SOLUTIONS,
} from '../../../testing/puzzles.js'
import { eventually, expect, test, testInSweep } from '../../../testing/test.js'

test('a pasted puzzle gets its verdict', async ({ host }) => {
  const solver = await host.solver()
  const text = solver.root.getByRole('textbox')

  await text.fill(CLASSIC)
  await expect(solver.status).toContainText(`Level: Easy, rated ${gradeSudoku(CLASSIC).rating.toFixed(1)}`)
  await solver.expectValues(CLASSIC_SOLUTION)

  await text.fill('11'.padEnd(81, '.'))
  await expect(solver.status).toHaveText('1 is already in row 1')
  await solver.expectCells('[aria-invalid]', [0, 1])

  await text.fill(`531${CLASSIC.slice(3)}`)
  await expect(solver.status).toContainText('No solution')
  await expect(solver.button('play')).toBeDisabled()

  await text.fill(TWO_SOLUTIONS)
  await expect(solver.status).toContainText('Several solutions')
  await solver.expectCells('[data-hint][data-notes="1 2"]', [0, 1, 8, 9])

  await text.fill(CLASSIC.slice(0, 60))
  await expect(solver.alert).toContainText('60')
})

test('clues can be typed, picked and cleared on the board', async ({ host }) => {
  const solver = await host.solver({ size: 4 })
  await solver.pressAt(0, '1', 'ArrowRight', '2')
  await solver.pick({ cell: 15, digit: 3 })
  await expect(solver.root.getByRole('textbox')).toHaveValue('12.............3')
  await expect(solver.status).toContainText('Several solutions')
  await solver.root.getByRole('combobox', { name: 'Rules' }).fill('diagonal')
  await solver.pressAt(15, '1')
  await solver.expectCells('[aria-invalid]', [0, 15])
  await solver.click('clear')
  await solver.expectValues(Array(16).fill(0))
})

test('the explanation steps forwards and backwards', async ({ host }) => {
  const solver = await host.solver({ puzzle: CLASSIC })
  const { steps } = explainSudoku(CLASSIC)
  const [{ cell, digit }] = steps[0].placements
  await solver.click('next', 'next')
  await expect(solver.status).toContainText(`Step 2 of ${steps.length}.`)
  await expect(solver.cell(cell)).toHaveAttribute('data-value', String(digit))
  await solver.click('previous')
  await solver.expectValues(digitsOf(CLASSIC))
  await expect(solver.cell(cell)).toHaveAttribute('data-hint')
  await solver.click('solution')
  await solver.expectValues(CLASSIC_SOLUTION)
})

test('the puzzle can be played, and the solver is as it was afterwards', async ({ host }) => {
  const solver = await host.solver({ puzzle: CLASSIC })
  await solver.click('play')
  await solver.expectState('ready')
  await solver.expectValues(digitsOf(CLASSIC))
  await solver.expectFocusInside()
  await solver.click('back')
  await expect(solver.root.getByRole('textbox')).toHaveValue(CLASSIC)
  await solver.expectFocusInside()
})

test.for([{}, { store: false }])(
  'a game goes on after a look at the solver, until it is over: %o',
  async (props, { host }) => {
    const solver = await host.solver({ puzzle: TWO_BLANKS, ...props })
    await expect(solver.status).toContainText('One solution')
    await solver.click('play')
    await solver.expectState('ready')
    await solver.enter({ cell: 0, digit: 1 })
    await solver.click('back')
    await expect(solver.button('play')).toHaveAccessibleName('Go on with your game')
    await solver.click('play')
    await solver.expectValues(digitsOf(TWO_BLANKS).with(0, 1))
    await solver.expectFocusInside()
    await solver.win()
    await solver.click('close', 'back', 'play')
    await solver.expectState('ready')
    await solver.expectValues(digitsOf(TWO_BLANKS))
    expect(await host.storedWins()).toEqual([])
  },
)

test('a pasted puzzle’s game outlasts a reload and its tab, and stays with its user', async ({ host }) => {
  const started = digitsOf(TWO_BLANKS).with(0, 1)
  const solver = await host.solver({ userId: 'ann' })
  async function pasteAndPlay() {
    await solver.root.getByRole('textbox').fill(TWO_BLANKS)
    await expect(solver.status).toContainText('One solution')
    await solver.click('play')
  }
  await pasteAndPlay()
  await solver.expectState('ready')
  await solver.enter({ cell: 0, digit: 1 })
  await host.reload()
  await solver.expectValues(started)

  sessionStorage.clear()
  await host.reload()
  await pasteAndPlay()
  await solver.expectValues(started)
  await host.setProps({ userId: 'bo' })
  await solver.expectValues(Array(81).fill(0))
  await pasteAndPlay()
  await solver.expectState('ready')
  await solver.expectValues(digitsOf(TWO_BLANKS))
})

test('whatever wipes the grid can be undone', async ({ host }) => {
  const solver = await host.solver({ puzzle: `${TWO_BLANKS}\n${CLASSIC}` })
  await solver.click('next-puzzle')
  const size = solver.root.getByRole('combobox', { name: 'Size' })
  const wipes = [
    () => size.fill('6').then(() => size.fill('4')),
    () => solver.click('clear'),
    () => solver.root.getByRole('textbox').fill(''),
    () => solver.dropFile(TWO_SOLUTIONS),
  ]
  for (const wipe of wipes) {
    await solver.expectValues(CLASSIC_SOLUTION)
    await wipe()
    await expect(solver.root.getByRole('spinbutton')).toHaveCount(0)
    await solver.click('undo')
    await solver.expectValues(CLASSIC_SOLUTION)
    await expect(solver.root.getByRole('spinbutton')).toHaveValue('2')
    await solver.expectFocusInside()
  }
  await solver.click('clear')
  await solver.press('Control+z')
  await solver.expectValues(CLASSIC_SOLUTION)
})

test('every edit can be undone and redone, in order', async ({ host }) => {
  const solver = await host.solver({ size: 4 })
  const text = solver.root.getByRole('textbox')
  const rules = solver.root.getByRole('combobox', { name: 'Rules' })
  const seen = () => [solver.puzzle().cells.join(''), text.element.value, rules.element.value]
  const edits = [
    () => solver.pressAt(0, '1'),
    () => solver.pressAt(0, '2'),
    () => rules.fill('latin'),
    () => solver.pressAt(0, 'Control+a', 'Delete'),
    () => text.fill(TWO_SOLUTIONS).then(() => expect(solver.status).toContainText('Several')),
    () => text.fill('12').then(() => expect(solver.alert).toContainText('So far')),
    () => host.setProps({ puzzle: CLASSIC }).then(() => solver.expectValues(CLASSIC_SOLUTION)),
    () => rules.fill('killer'),
  ]
  await expect(solver.button('undo')).toBeDisabled()
  const states = [seen()]
  for (const edit of edits) {
    await edit()
    await eventually(() => expect(seen()).not.toEqual(states.at(-1)))
    states.push(seen())
  }
  for (const state of states.toReversed().slice(1)) {
    await text.press('Control+z')
    await eventually(() => expect(seen()).toEqual(state))
  }
  await expect(solver.button('undo')).toBeDisabled()
  for (const state of states.slice(1)) {
    await solver.pressAt(0, 'Control+y')
    await eventually(() => expect(seen()).toEqual(state))
  }
  await expect(solver.button('redo')).toBeDisabled()
})

test('characters that are typed in one go are undone together', async ({ host }) => {
  const solver = await host.solver()
  const text = solver.root.getByRole('textbox')
  for (const typed of ['5', '53', '53.']) await text.fill(typed)
  await solver.click('undo')
  await expect(text).toHaveValue('')
  await expect(solver.alert).toHaveCount(0)
})

test('a full grid gets no level and no time', async ({ host }) => {
  const solver = await host.solver({ puzzle: CLASSIC_SOLUTION.join('') })
  await expect(solver.status).toHaveText('This grid is complete, and breaks no rule.')
})

test('a 9×9 that is being typed is never blamed for being a bad smaller puzzle', async ({ host }) => {
  const solver = await host.solver()
  // The second one's first 16 cells are a 4×4.
  for (const line of [CLASSIC, '1...2......3...4'.padEnd(81, '.')]) {
    for (const count of [1, 4, 6, 15, 16, 17, 30, 36, 40]) {
      await solver.root.getByRole('textbox').fill(line.slice(0, count))
      if (line !== CLASSIC && count === 16) await expect(solver.cells).toHaveCount(16)
      else if (line !== CLASSIC && count === 36) await expect(solver.cells).toHaveCount(36)
      else await expect(solver.alert).toHaveText(`So far, ${count} of the 81 cells of a 9×9.`)
    }
  }
})

testInSweep('a puzzle beyond patterns is called so, and a forcing chain can be walked', async ({ host }) => {
  const { steps } = explainSudoku(BEYOND_PATTERNS)
  const solver = await host.solver({ puzzle: BEYOND_PATTERNS })
  await expect(solver.status).toHaveText(/rated 10\.0\. This puzzle is beyond pattern techniques\.$/)
  const index = steps.findIndex(({ pattern }) => pattern.supposition)
  for (let step = 0; step <= index; step++) await solver.click('next')
  await expect(solver.status).toContainText(`Step ${index + 1} of ${steps.length}.`)
  await solver.click('walk')
  await expect(solver.status).toHaveText(/^1\/\d+\. Suppose that row \d, column \d is \d\.$/)
  await solver.click('next')
  await expect(solver.status).toContainText(`Step ${index + 2} of`)
})
