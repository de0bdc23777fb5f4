import { formatSudoku, generateSudoku, solveSudoku } from '@puzzle-widgets/core'
import { JIGSAW, KILLER, TWO_BLANKS } from '../../../testing/puzzles.js'
import { SudokuCard } from '../../../testing/sudoku-card.js'
import { eventually, expect, test } from '../../../testing/test.js'
import { paste } from '../../../testing/user.js'
import { sketchFrom } from './stored-sketch.js'

const SMALL_KILLER = generateSudoku({ variant: 'killer', size: 4, difficulty: 'medium', seed: 1 })

const expectSums = (card: SudokuCard, sums: string) =>
  eventually(() => {
    const labels = card.root.locator('[data-cage] text').all()
    expect(labels.map(({ textContent }) => textContent).join(' ')).toBe(sums)
  })

const regionsOn = (card: SudokuCard) =>
  card.cells
    .all()
    .map(({ dataset }) => (dataset.region ? Number(dataset.region) + 1 : '.'))
    .join('')

async function tap(card: SudokuCard, ...cells: number[]) {
  for (const cell of cells) await card.cell(cell).click()
}

async function drawCage(card: SudokuCard, sum: number, ...cells: number[]) {
  await tap(card, ...cells)
  for (const digit of String(sum)) await card.key(Number(digit)).click()
}

async function drawKiller(card: SudokuCard) {
  for (const { sum, cells } of SMALL_KILLER.cages) await drawCage(card, sum, ...cells)
  await card.click('clues')
  for (const [cell, digit] of SMALL_KILLER.cells.entries()) if (digit) await card.pick({ cell, digit })
  await expect(card.status).toContainText('One solution')
}

test('a killer is drawn by taps, and then solved, shared and played', async ({ host }) => {
  const solver = await host.solver({ size: 4, shareUrl: ({ puzzle }) => `#${puzzle}` })
  await solver.root.getByRole('combobox', { name: 'Rules' }).fill('killer')
  await drawKiller(solver)
  await solver.expectValues(solveSudoku(SMALL_KILLER).solution)

  await solver.click('menu', 'share', 'copy')
  await expect(solver.status).toContainText('Copied')
  expect(await navigator.clipboard.readText()).toBe(`#${formatSudoku(SMALL_KILLER).replaceAll('.', '0')}`)
  await solver.click('play')
  await solver.expectState('ready')
  await expect(solver.root.locator('[data-cage]')).toHaveCount(SMALL_KILLER.cages.length)
  expect(host.events('error')).toEqual([])
})

test('by keyboard a sum needs no Enter, and the cursor goes on to the next free cell', async ({ host }) => {
  const solver = await host.solver({ variant: 'killer' })
  await solver.pressAt(0, 'Shift+ArrowRight')
  await expect(solver.status).toHaveText('Type this cage’s sum, from 3 to 17.')
  await solver.press('1', '2', 'Enter', ' ', 'ArrowDown', ' ', '7', '5')
  await expectSums(solver, '12 7 5')
  await expect(solver.status).toHaveText('Cells in no cage: 76. Sums so far: 24 of 405.')
  await expect(solver.cell(11)).toHaveAccessibleName('row 2, column 3, empty, cage 2: 2 cells, sum 7')
  await expect(solver.cell(4)).toHaveAccessibleName('row 1, column 5, empty, in no cage')

  await solver.pressAt(1, '9')
  await expectSums(solver, '9 7 5')
  await solver.pressAt(2, 'Delete')
  await expectSums(solver, '9 5')
  await solver.press('Control+a', 'Delete')
  await expectSums(solver, '')
  await solver.press('Control+z', 'Control+z', 'Control+z')
  await expectSums(solver, '12 7 5')
})

test('a sum that its cells cannot make is marked, and mended by adding cells', async ({ host }) => {
  const solver = await host.solver({ variant: 'killer' })
  await drawCage(solver, 12, 0)
  await expect(solver.status).toContainText('The cage at row 1, column 1 can make 1 to 9, but not 12.')
  await solver.expectCells('[aria-invalid]', [0])
  await solver.click('menu')
  await expect(solver.button('share')).toBeDisabled()
  await solver.click('close')

  await tap(solver, 0, 1)
  await solver.click('done')
  await expect(solver.status).toContainText('Sums so far: 12')
  await solver.expectCells(':not([data-uncovered])', [0, 1])

  // The first undo only drops the selection, and both digits of a sum are one edit.
  await tap(solver, 40)
  await solver.click('undo')
  await solver.expectCells(':not([data-uncovered])', [0, 1])
  await solver.click('undo', 'undo')
  await expectSums(solver, '')
  expect(host.events('error')).toEqual([])
})

test('a drawing with gaps is solved only on request, and a loaded one at once', async ({ host }) => {
  const solver = await host.solver({ puzzle: KILLER })
  await expect(solver.status).toHaveText(/^One solution.* Cells in no cage: \d+\./)
  await solver.click('cages')
  await drawCage(solver, 1, 15)
  await expect(solver.status).toHaveText(/^Cells in no cage/)
  await expect(solver.button('play')).toBeDisabled()
  await solver.click('solve')
  await solver.expectValues(solveSudoku(KILLER).solution)
  await solver.expectFocusInside()
})

test('regions are painted by taps and keys, and stay under a killer’s rules', async ({ host }) => {
  const solver = await host.solver({ variant: 'jigsaw', size: 4 })
  await tap(solver, 0, 1, 2, 5, 3)
  await expect(solver.status).toHaveText('Cells in no region: 11. Region 2 needs 4 cells, and has 1.')
  await solver.pressAt(3, 'Shift+ArrowDown', 'Shift+ArrowLeft', 'Shift+ArrowDown', 'Shift+ArrowRight')
  await expect(solver.status).toContainText('Region 2 needs 4 cells, and has 5.')
  await solver.expectCells('[aria-invalid]', [3, 6, 7, 10, 11])
  await solver.pressAt(10, '4')
  await tap(solver, 13, 14, 15, 4, 12)
  await expect(solver.status).toContainText('Region 3 is in pieces.')
  await tap(solver, 8, 9)
  await expect(solver.status).toContainText('Enter the clues next.')
  expect(regionsOn(solver)).toBe('1112312233423444')

  await solver.click('clues')
  for (const [cell, digit] of [...JIGSAW.slice(-16)].entries())
    if (digit !== '.') await solver.pressAt(cell, digit)
  await expect(solver.root.getByRole('textbox')).toHaveValue(JIGSAW)
  await solver.root.getByRole('combobox', { name: 'Rules' }).fill('killer')
  await drawCage(solver, 3, 0, 1)
  await solver.click('solve')
  await solver.expectValues(solveSudoku(JIGSAW).solution)
  expect(regionsOn(solver)).toBe('1112312233423444')
})

test('"Open a puzzle" leads to the solver, and neither the game nor the drawing is lost', async ({
  host,
}) => {
  const card = await host.sudoku({ puzzle: TWO_BLANKS })
  const solver = new SudokuCard(card.root.locator('[data-puzzle=sudoku-solver]'))
  await card.enter({ cell: 0, digit: 1 })
  await card.click('menu', 'more', 'import', 'draw')
  await solver.expectFocusInside()
  await paste(JIGSAW)
  await expect(solver.status).toContainText('One solution')
  await solver.root.getByRole('combobox', { name: 'Rules' }).fill('killer')
  await solver.click('clear')
  await drawKiller(solver)
  await solver.expectValues(SMALL_KILLER.cells)

  await solver.click('back')
  await expect(card.cell(0)).toHaveAttribute('data-value', '1')
  await card.expectFocusInside()
  await card.click('menu', 'more', 'import', 'draw')
  await solver.click('solution')
  await solver.expectValues(solveSudoku(SMALL_KILLER).solution)
  await solver.click('play')
  await card.click('confirm')
  await expect(solver.root).toHaveCount(0)
  await expect(card.root.locator('[data-cage]')).toHaveCount(SMALL_KILLER.cages.length)
  await card.expectFocusInside()
})

test('clues that are pasted as text go into the regions that were just painted', async ({ host }) => {
  const solver = await host.solver({ variant: 'jigsaw', size: 4 })
  for (const [cell, region] of [...'1112312233423444'].entries()) await solver.pressAt(cell, region)
  await paste(JIGSAW.slice(-16))
  await solver.expectValues(solveSudoku(JIGSAW).solution)
  expect(regionsOn(solver)).toBe('1112312233423444')
})

test('a drawing over a game outlasts a reload, and stays with its user', async ({ host }) => {
  const card = await host.sudoku({ puzzle: TWO_BLANKS, userId: 'ann' })
  const solver = new SudokuCard(card.root.locator('[data-puzzle=sudoku-solver]'))
  async function expectDrawn(sums: string) {
    await card.expectState('ready')
    await card.click('menu', 'more', 'import', 'draw')
    await expect(solver.cells).toHaveCount(81)
    await expectSums(solver, sums)
  }
  await expectDrawn('')
  await drawCage(solver, 12, 0, 1)
  await drawCage(solver, 23, 2, 3)
  await host.reload()
  await expectDrawn('12 23')

  await solver.click('back')
  await host.setProps({ userId: 'bo' })
  await expectDrawn('')
  await drawCage(solver, 7, 4, 5)
  await solver.click('back')
  await host.setProps({ userId: 'ann' })
  await expectDrawn('12 23')
})

test('a drawing in the solver outlasts a reload until it is undone, and stays with its props', async ({
  host,
}) => {
  const solver = await host.solver({ variant: 'killer' })
  await drawCage(solver, 12, 0, 1)
  await host.reload()
  await expectSums(solver, '12')
  await host.setProps({ size: 6 })
  await expect(solver.cells).toHaveCount(36)
  await expectSums(solver, '')

  await drawCage(solver, 7, 0, 1)
  await expectSums(solver, '7')
  await solver.click('undo')
  await host.reload()
  await expect(solver.cells).toHaveCount(36)
  await expectSums(solver, '')
  await host.setProps({ size: undefined })
  await expectSums(solver, '12')
})

test('a drawing in the solver is not shown to another user, and not kept without a store', async ({
  host,
}) => {
  const solver = await host.solver({ variant: 'killer' })
  for (const props of [{ userId: 'bo' }, { store: false }]) {
    await drawCage(solver, 12, 0, 1)
    await expectSums(solver, '12')
    await host.setProps(props)
    await host.reload()
    await expect(solver.cells).toHaveCount(81)
    await expectSums(solver, '')
  }
})

test.for(['{', 'null', JSON.stringify({ ...SMALL_KILLER, cages: [{ sum: 3, cells: [99] }] })])(
  'a stored drawing that is damaged gives an empty board: %s',
  (text) => {
    expect(sketchFrom(JSON.stringify(SMALL_KILLER))).toEqual(SMALL_KILLER)
    expect(sketchFrom(text)).toMatchObject({ size: 9, variant: 'killer', cages: [] })
  },
)
