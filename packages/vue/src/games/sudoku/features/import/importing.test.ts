import { formatSudoku, generateSudoku, parseSudokus, solveSudoku } from '@puzzle-widgets/core'
import { CLASSIC, digitsOf, TWO_SOLUTIONS } from '../../../../testing/puzzles.js'
import { eventually, expect, test } from '../../../../testing/test.js'
import { paste, press } from '../../../../testing/user.js'

const OTHER = generateSudoku({ seed: 'imported' })
const LINE = formatSudoku(OTHER)
const TYPED = { cell: 2, digit: 4 }

test('a bad import names its line, can be mended, and spares the game', async ({ host }) => {
  const card = await host.sudoku({ puzzle: CLASSIC })
  await card.enter(TYPED)
  await paste(`Mine\n${LINE.slice(1)}`)
  await expect(card.alert).toHaveText('Line 2 has 80 cells instead of 81.')
  await card.panel.getByRole('textbox').fill(LINE)
  await card.click('read', 'play', 'cancel')
  await expect(card.cell(TYPED.cell)).toHaveAttribute('data-value', '4')
  await card.expectState('playing')
})

function causeOf(text: string): string {
  try {
    return `read as ${parseSudokus(text).length} puzzles`
  } catch (error) {
    return (error as Error).message
  }
}

test('the panel gives the cause that core gives', async ({ host }) => {
  const card = await host.sudoku({ puzzle: CLASSIC })
  const texts = [
    JSON.stringify({ ...OTHER, thermos: [[0, 1]] }),
    JSON.stringify({ ...OTHER, cages: [{ sum: 2, cells: [0, 1] }] }),
    `jigsaw:${LINE}`,
    `Killer Sudoku\n${LINE}`,
    'https://example.com/?bd=S9B0a2bZq81kLm0c4e7uu',
    'https://example.com/a1b2c3',
    '3x3:a1b2c',
    '[[1, 2,',
    `${LINE}\n12: r1c1 r1c2`,
    `0G${'.'.repeat(254)}`,
  ]
  for (const text of texts) {
    await card.dropFile(text)
    await expect(card.alert).toContainText(causeOf(text))
  }
})

test('a killer keeps its cages on the way to the preview, and its rules cannot be changed', async ({
  host,
}) => {
  const card = await host.sudoku({ puzzle: CLASSIC })
  // The clues alone have several solutions, and the cage leaves one.
  await card.dropFile(`${CLASSIC}\nkiller:1Aa:..343412..434321`)
  await card.click('next-puzzle')
  await expect(card.panel.getByRole('option')).toHaveText('Killer')
  await expect(card.panel).toContainText('One solution')
})

test('a 16×16 in 0 to F keeps its zeros as clues in the puzzle prop', async ({ host }) => {
  const large = generateSudoku({ size: 16, difficulty: 'beginner', seed: 'hex' })
  const card = await host.sudoku({ puzzle: formatSudoku(large).replaceAll('G', '0') })
  await card.expectValues(large.cells)
})

test('a mistyped clue is told apart from a missing one', async ({ host }) => {
  const card = await host.sudoku({ puzzle: LINE })
  await card.dropFile(CLASSIC.replace('53.', '535'))
  await expect(card.alert).toContainText('No solution: 5 is already in row 1')
  await expect(card.panel.locator('[role=img] [aria-invalid][data-value="5"]')).toHaveCount(2)
  await expect(card.button('play')).toBeDisabled()

  await card.dropFile(CLASSIC.replace('53.', '531'))
  await expect(card.alert).toContainText('No solution. Check the clues')
  await card.dropFile(TWO_SOLUTIONS)
  await expect(card.panel).toContainText('several solutions')
  await card.click('play')
  await card.expectValues(digitsOf(TWO_SOLUTIONS))
})

test('a file above 10 MB is refused, and another can be chosen', async ({ host }) => {
  const card = await host.sudoku({ puzzle: CLASSIC })
  await card.click('menu', 'more', 'import')
  await card.chooseFile(Buffer.alloc(10_000_001, '1'))
  await expect(card.alert).toContainText('larger than 10 MB')
  await card.chooseFile(`数独\r\n${formatSudoku(OTHER, 'csv')}`)
  await card.click('play')
  await card.expectValues(OTHER.cells)
})

test('any of 100,000 puzzles can be picked', async ({ host }) => {
  const card = await host.sudoku({ puzzle: CLASSIC })
  await card.click('menu', 'more', 'import')
  await card.chooseFile(`${CLASSIC}\n`.repeat(99_998) + `${LINE}\n${CLASSIC}`)
  await expect(card.panel).toContainText('of 100,000')
  const number = card.panel.getByRole('spinbutton')
  await number.fill('999999')
  await expect(number).toHaveValue('100000')
  await card.click('previous-puzzle', 'play')
  await card.expectValues(OTHER.cells)
})

test('the solver takes a dropped collection, and keeps its grid through a bad text', async ({ host }) => {
  const solver = await host.solver()
  await solver.dropFile(`Grid 01\n${formatSudoku(CLASSIC, 'grid')}\nGrid 02\n${formatSudoku(OTHER, 'grid')}`)
  await solver.click('next-puzzle')
  await eventually(() => expect(solver.puzzle()).toEqual(OTHER))
  await expect(solver.status).toContainText('One solution')

  await solver.root.getByRole('textbox').fill('123456789\n987654321')
  await expect(solver.alert).toHaveText('The grid from line 1 has 2 rows instead of 9.')
  expect(solver.puzzle()).toEqual(OTHER)
})

test('a text, a file and the place in it outlast "Keep playing", but not their user', async ({ host }) => {
  const card = await host.sudoku({ puzzle: CLASSIC, userId: 'ann' })
  await card.enter(TYPED)
  await card.click('menu', 'more', 'import')
  await card.panel.getByRole('textbox').fill(LINE)
  await card.click('read', 'play', 'cancel', 'menu', 'more', 'import', 'back')
  await expect(card.panel.getByRole('textbox')).toHaveValue(LINE)

  await card.chooseFile(`${CLASSIC}\n${CLASSIC}\n${LINE}`)
  await card.click('previous-puzzle', 'play', 'cancel', 'menu', 'more', 'import')
  await expect(card.panel.getByRole('spinbutton')).toHaveValue('3')
  await card.click('play', 'confirm')
  await card.expectValues(OTHER.cells)

  await card.click('menu', 'more', 'import', 'back')
  await card.panel.getByRole('textbox').fill('1234')
  await host.setProps({ userId: 'bo' })
  await card.expectValues(digitsOf(CLASSIC))
  await card.click('menu', 'more', 'import')
  await expect(card.panel.getByRole('textbox')).toHaveValue('')
})

test.for(['sudoku', 'solver'])(
  'rules chosen in the %s hold for the puzzles that had the same',
  async (kind, { host }) => {
    const card = await host[kind]()
    const rules = card.root.getByRole('combobox', { name: 'Rules' })
    await card.dropFile([CLASSIC, LINE, `diagonal:${CLASSIC}`, `diagonal:${LINE}`].join('\n'))
    await expect(card.root).toContainText('of 4')
    await rules.fill('latin')
    for (const expected of ['latin', 'diagonal']) {
      await card.click('next-puzzle')
      await expect(rules).toHaveValue(expected)
    }
    await rules.fill('classic')
    await card.click('next-puzzle')
    await expect(rules).toHaveValue('classic')
  },
)

test.for([{ isComposing: true }, { keyCode: 229 }])(
  'Escape with %o is the IME’s alone',
  async (mark, { host }) => {
    const card = await host.sudoku({ puzzle: CLASSIC })
    await card.click('menu', 'more', 'import')
    await card.panel.getByRole('textbox').fill('数独')
    await press({ key: 'Escape', ...mark })
    await expect(card.panel.getByRole('textbox')).toHaveValue('数独')
    await card.press('Escape')
    await expect(card.panel).toHaveCount(0)
  },
)

test('a collection waits at its next puzzle after one was played, and a single puzzle does not', async ({
  host,
}) => {
  const card = await host.sudoku({ puzzle: TWO_SOLUTIONS })
  await card.dropFile(`${CLASSIC}\n${LINE}`)
  await card.click('play', 'menu', 'more', 'import')
  await expect(card.panel.getByRole('spinbutton')).toHaveValue('2')
  await card.click('play')
  await card.expectValues(OTHER.cells)

  await card.dropFile(CLASSIC)
  await card.click('play', 'menu', 'more', 'import')
  await expect(card.panel.getByRole('textbox')).toHaveValue('')
})

test.for(['sudoku', 'solver'])(
  'the %s shows what was passed over around a puzzle, as text',
  async (kind, { host }) => {
    const card = await host[kind]()
    const solution = solveSudoku(OTHER).solution?.join('')
    await card.dropFile(`No <i>kings</i> touch\n${CLASSIC} first\n${LINE},${solution}\n${CLASSIC} third`)
    const note = card.root.getByRole('note')
    await expect(note).toHaveText('Passed overNo <i>kings</i> touchfirst')
    await card.click('next-puzzle')
    await expect(note).toHaveText('Passed overNo <i>kings</i> toucha solution')
    await card.dropFile(LINE)
    await expect(note).toHaveCount(0)
  },
)

test('the solver still offers a garbled file’s encoding after an undo and a redo', async ({ host }) => {
  const solver = await host.solver()
  await solver.dropFile(`\uFFFD\uFFFD\n${LINE}`)
  await expect(solver.status).toContainText('One solution')
  await solver.click('undo')
  await expect(solver.root.getByRole('combobox', { name: 'Encoding' })).toHaveCount(0)
  await solver.click('redo')
  await expect(solver.root).toContainText('Some characters could not be read')
})
