import { findHint, generateSudoku, solveSudoku, type Sudoku } from '@puzzle-widgets/core'
import { readSudoku } from '@puzzle-widgets/core/internal/sudoku'
import { readFile } from 'node:fs/promises'
import { reactive } from 'vue'
import { restoreBackup } from '../../testing/backups.js'
import { CLASSIC, JIGSAW, KILLER, RULE_OF_45 } from '../../testing/puzzles.js'
import { eventually, expect, test, testInSweep } from '../../testing/test.js'

const FIXTURE = 'packages/core/src/saves/fixtures/backup-v1-variants.json'

const sumsOn = (card) => card.board.locator('[data-cage] text')

async function win(card, puzzle: Sudoku | string) {
  const { solution } = solveSudoku(puzzle)
  await card.enter(...card.cellsMatching('[data-value="0"]').map((cell) => ({ cell, digit: solution[cell] })))
  await card.expectState('won')
}

test.for(['killer', 'jigsaw'] as const)(
  'a %s is made, won, recorded and replayed',
  async (variant, { host }) => {
    const options = { variant, size: 4, difficulty: 'easy', seed: 'both' } as const
    const puzzle = generateSudoku(options)
    const card = await host.sudoku({ ...options, opponent: 'easy' })
    await expect(sumsOn(card)).toHaveText(puzzle.cages?.map(({ sum }) => String(sum)) ?? [])
    await expect(card.status).not.toContainText('Takes about')
    await win(card, puzzle)
    expect(host.events('complete')[0].puzzle).toEqual(puzzle)
    await eventually(async () => expect(await host.storedWins()).toMatchObject([{ value: { variant } }]))
    await card.click('replay', 'next')
    await expect(card.status).toContainText('Step')
    expect(host.events('error')).toEqual([])
  },
)

testInSweep('the level panel has three sizes for a killer, and no times', async ({ host }) => {
  const card = await host.sudoku({ size: 12, difficulty: 'beginner' })
  await card.click('level')
  await card.choose('Killer')
  const sizes = card.panel.getByRole('group', { name: 'Size' })
  await expect(sizes.getByRole('button')).toHaveText(['4×4', '6×6', '9×9'])
  await expect(sizes.locator('[aria-pressed=true]')).toHaveText('9×9')
  await expect(card.panel).not.toContainText('min')
  await card.choose('4×4', 'Medium')
  await expect(card.button('level')).toContainText('Medium · 4×4 · Killer')
})

testInSweep(
  'a killer that the player picked comes back on a new page, and reaches an open tab',
  async ({ host }) => {
    const card = await host.sudoku({ size: 4, seed: 1 })
    const other = await host.newTab(host.store).sudoku({ size: 4, seed: 1, saveKey: 'shared' })
    await host.setProps({ saveKey: 'shared' })
    await card.expectState('ready')
    await card.click('level')
    await card.choose('Killer', 'Medium')
    await expect(other.button('level')).toContainText('Killer')
    await card.enter({ cell: 0, digit: 1 })
    await expect(other.cell(0)).toHaveAttribute('data-value', '1')

    await host.open()
    await host.sudoku({ size: 4, seed: 1, saveKey: 'shared' })
    await expect(card.cell(0)).toHaveAttribute('data-value', '1')
    await expect(sumsOn(card).nth(0)).toBePresent()
    expect(host.events('error')).toEqual([])
  },
)

test('the stored killer and jigsaw open whole, and can be finished', async ({ host }) => {
  await restoreBackup(host.store, undefined, await readFile(FIXTURE, 'utf8'))
  const starts = (await host.store.list('')).filter(({ key }) => key.endsWith('/start'))
  for (const variant of ['killer', 'jigsaw']) {
    await host.open()
    const { puzzle } = starts.find(({ value }) => value.setup.puzzle.variant === variant).value.setup
    const card = await host.sudoku({ variant, size: 4 })
    await card.expectState('playing')
    await expect(card.board.locator('[data-notes]')).toHaveCount(1)
    await expect(sumsOn(card)).toHaveCount(puzzle.cages?.length ?? 0)
    await win(card, puzzle)
    expect(host.events('error')).toEqual([])
  }
})

test('a cage says what is wrong with it, and a board that misses a sum does not win', async ({ host }) => {
  const card = await host.sudoku({ puzzle: KILLER })
  await card.enter({ cell: 8, digit: 4 })
  await card.expectCells('[aria-invalid]', [5, 8, 10, 12])
  await card.pressAt(8, 'Delete')
  await card.enter({ cell: 0, digit: 3 })
  await expect(card.status).toHaveText('This cage can no longer add up to 3')
  await card.enter({ cell: 1, digit: 2 })
  await expect(card.status).toHaveText('This cage adds up to 5, not 3')
  await expect(card.mistakes).toContainText('3')

  await host.setProps({ puzzle: 'killer:0AbBc:4x4' })
  await card.expectState('ready')
  await card.enter({ cell: 1, digit: 2 }, { cell: 6, digit: 2 })
  await expect(card.status).toHaveText('2 is already in this cage')

  // Under classic rules, cells 0, 1, 8 and 9 could also take 2 1 1 2.
  await host.setProps({ puzzle: 'killer:1Aa:..343412..434321' })
  await card.expectState('ready')
  await card.enter(...[2, 1, 1, 2].map((digit, at) => ({ cell: [0, 1, 8, 9][at], digit })))
  await card.expectCells('[aria-invalid]', [0])
  await card.expectState('playing')
})

test('a killer shows combinations and totals, and its notes and names know the cages', async ({ host }) => {
  const card = await host.sudoku({ puzzle: reactive(structuredClone(readSudoku(KILLER))) })
  const sums = card.root.locator('[data-sums]')
  await card.cell(4).focus()
  await expect(sums).toHaveText('Ways to make 9: 2+3+4')
  await expect(card.board.locator('[data-role=selected]')).toHaveAttribute('data-cage', '2')
  await expect(card.cell(4)).toHaveAccessibleName('row 2, column 1, empty, cage 3: 3 cells, sum 9')
  await card.pressAt(0, 'Shift+ArrowRight', 'Shift+ArrowDown')
  await expect(sums).toHaveText('The selection adds up to 7.')
  await card.press('Shift+ArrowLeft')
  await expect(sums).toHaveText('The selection adds up to 7, plus 1 open cell.')

  await host.setProps({ puzzle: 'killer:4AbBc:4x4' })
  await card.expectState('ready')
  await card.toggleSetting('Automatic notes')
  await expect(card.cell(1)).toHaveAttribute('data-notes', '1 3')
  await card.enter({ cell: 6, digit: 3 })
  await expect(card.cell(1)).toHaveAttribute('data-notes', '1')
})

test('a jigsaw highlights, names and checks its regions in place of boxes', async ({ host }) => {
  const card = await host.sudoku({ puzzle: JIGSAW })
  await card.enter({ cell: 5, digit: 3 })
  await expect(card.status).toHaveText('3 is already in this region')
  await card.expectCells('[data-box]', [0, 1, 2, 5])
  await card.expectCells('[aria-invalid]', [2, 5])
  await expect(card.cell(4)).toHaveAccessibleName('row 2, column 1, empty, region 3')
})

test('a hint frames the units, marks the cages, and does the sum', async ({ host }) => {
  const { step } = findHint(RULE_OF_45)
  const { cages } = step.pattern.sum
  const card = await host.sudoku({ puzzle: RULE_OF_45 })
  await card.click('hint', 'continue')
  await expect(card.status).toContainText(`= ${step.placements[0].digit}. So`)
  await expect(card.board.locator('[data-role=counted]')).toHaveCount(cages.length)
  await expect(card.board.locator('.pw-summed-units')).toBePresent()
  await card.expectCells('[data-hint=key]', step.pattern.cells)
})

test('cages are never dropped in silence from a puzzle prop', async ({ host }) => {
  const card = await host.sudoku({ puzzle: { ...readSudoku(KILLER), variant: 'classic' } })
  await expect(card.alert).toContainText('A classic puzzle has no cages')
  await host.setProps({ puzzle: { ...readSudoku(KILLER), cages: [{ sum: 2, cells: [0, 1] }] } })
  await expect(card.alert).toContainText('has the sum 2')
  await host.setProps({ puzzle: CLASSIC, variant: 'jigsaw' })
  await expect(card.alert).toContainText('must have regions')
})

testInSweep(
  'a link gives the same puzzle, which an import previews with its cages and plays',
  async ({ host }) => {
    const card = await host.sudoku({ puzzle: KILLER, shareUrl: ({ puzzle }) => puzzle })
    await card.click('menu', 'more', 'share', 'copy')
    const link = await navigator.clipboard.readText()
    expect(readSudoku(link)).toEqual(readSudoku(KILLER))

    await host.open()
    await host.sudoku({ puzzle: CLASSIC })
    await card.dropFile(link)
    await expect(card.panel.locator('[role=img] [data-cage]')).toHaveCount(4)
    await card.click('play')
    await expect(sumsOn(card)).toHaveText(['3', '7', '9', '3'])
    await win(card, KILLER)
  },
)

testInSweep('the daily puzzle follows the variant, and the help pictures it', async ({ host }) => {
  const card = await host.sudoku({ daily: true, variant: 'killer', size: 4 })
  await expect(card.button('level')).toContainText('Daily · Easy · 4×4 · Killer')
  await card.click('menu', 'help')
  await expect(card.panel.locator('[data-cage] text')).toHaveText('7')
  await expect(card.panel).toContainText('adds up to 10')
  await host.sudoku({ puzzle: JIGSAW })
  await card.click('menu', 'help')
  await expect(card.panel.locator('figcaption')).toHaveText(['Row', 'Column', 'Region'])
})

testInSweep(
  'the solver takes a killer without clues, and gives its cages up only with an undo',
  async ({ host }) => {
    const puzzle = generateSudoku({ variant: 'killer', size: 6, difficulty: 'medium', seed: 1 })
    const card = await host.solver({ variant: 'killer' })
    await expect(card.status).toContainText('type its sum')
    await host.setProps({ puzzle })
    await card.expectValues(solveSudoku(puzzle).solution)
    await card.click('clear')
    await expect(sumsOn(card)).toHaveCount(0)
    await card.click('undo')
    await expect(sumsOn(card)).toHaveCount(puzzle.cages.length)
    await card.dropFile(CLASSIC)
    await card.expectValues(solveSudoku(CLASSIC).solution)
    await card.dropFile(JIGSAW)
    await card.expectValues(solveSudoku(JIGSAW).solution)
    await card.click('play')
    await card.expectState('ready')
    await win(card, JIGSAW)
  },
)
