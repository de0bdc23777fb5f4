import { formatSudoku, generateSudoku, parseSudokus } from '@puzzle-widgets/core'
import type { Page } from '@playwright/test'
import { Card } from './support/card.js'
import { CLASSIC, digitsOf, TWO_SOLUTIONS } from './support/puzzles.js'
import { expect, test } from './support/test.js'

const OTHER = generateSudoku({ seed: 'imported' })
const LINE = formatSudoku(OTHER)
const TYPED = { cell: 2, digit: 4 }

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText())

async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
  await page.keyboard.press('ControlOrMeta+v')
}

async function drop(card: Card, text: string): Promise<void> {
  const dataTransfer = await card.root.page().evaluateHandle((content) => {
    const data = new DataTransfer()
    data.items.add(new File([content], 'puzzles.txt'))
    return data
  }, text)
  await card.root.dispatchEvent('dragover', { dataTransfer })
  await expect(card.root).toHaveAttribute('data-dropping')
  await card.root.dispatchEvent('drop', { dataTransfer })
}

async function chooseFile(card: Card, buffer: Buffer): Promise<void> {
  const chooser = card.root.page().waitForEvent('filechooser')
  await card.click('file')
  await (await chooser).setFiles({ name: 'puzzles.txt', mimeType: 'text/plain', buffer })
}

test('a paste opens a puzzle only while the widget has the focus', async ({ host, page }) => {
  const card = await host.sudoku({ puzzle: CLASSIC })
  await host.field.focus()
  await paste(page, LINE)
  await expect(host.field).toHaveValue(LINE)
  await expect(card.panel).toHaveCount(0)

  await card.cell(0).focus()
  await paste(page, formatSudoku(OTHER, 'grid'))
  await expect(card.panel).toContainText('One solution')
  await card.click('play')
  await card.expectValues(OTHER.cells)
  await card.expectFocusInside()
})

test('a bad import names its line, can be mended, and spares the game', async ({ host, page }) => {
  const card = await host.sudoku({ puzzle: CLASSIC })
  await card.enter(TYPED)
  await paste(page, `Mine\n${LINE.slice(1)}`)
  await expect(card.alert).toHaveText('Line 2 has 80 cells instead of 81.')
  await card.panel.getByRole('textbox').fill(LINE)
  await card.click('read', 'play', 'cancel')
  await expect(card.cell(TYPED.cell)).toHaveAttribute('data-value', '4')
  await card.expectState('playing')
})

test('a mistyped clue is told apart from a missing one', async ({ host }) => {
  const card = await host.sudoku({ puzzle: LINE })
  await drop(card, CLASSIC.replace('53.', '535'))
  await expect(card.alert).toContainText('No solution: 5 is already in row 1')
  await expect(card.panel.locator('.pw-clash')).toHaveAttribute('data-cells', '0 2')
  await expect(card.button('play')).toBeDisabled()

  await drop(card, CLASSIC.replace('53.', '531'))
  await expect(card.alert).toContainText('No solution. Check the clues')
  await drop(card, TWO_SOLUTIONS)
  await expect(card.panel).toContainText('several solutions')
  await card.click('play')
  await card.expectValues(digitsOf(TWO_SOLUTIONS))
})

test('a UTF-16 file opens, and one above 10 MB is refused', async ({ host }) => {
  const card = await host.sudoku({ puzzle: CLASSIC })
  await card.click('menu', 'import')
  await chooseFile(card, Buffer.alloc(10_000_001, '1'))
  await expect(card.alert).toContainText('larger than 10 MB')
  await chooseFile(card, Buffer.from(`数独\r\n${formatSudoku(OTHER, 'csv')}`, 'utf16le'))
  await card.click('play')
  await card.expectValues(OTHER.cells)
})

test('any of 100,000 puzzles can be picked', async ({ host }) => {
  const card = await host.sudoku({ puzzle: CLASSIC })
  await card.click('menu', 'import')
  await chooseFile(card, Buffer.from(`${CLASSIC}\n`.repeat(99_998) + `${LINE}\n${CLASSIC}`))
  await expect(card.panel).toContainText('of 100,000')
  const number = card.panel.getByRole('spinbutton')
  await number.fill('999999')
  await expect(number).toHaveValue('100000')
  await card.click('previous-puzzle', 'play')
  await card.expectValues(OTHER.cells)
})

test('every copied format reads back with its rules', async ({ host, page }) => {
  const puzzle = generateSudoku({ size: 6, variant: 'diagonal', seed: 'copied' })
  const card = await host.sudoku({ puzzle })
  for (const format of ['Line', 'Grid', 'CSV', 'JSON']) {
    await card.click('menu', 'share')
    await card.choose(format, 'Copy')
    await expect(card.status).toHaveText('Copied.')
    expect(parseSudokus(await clipboard(page))).toEqual([puzzle])
  }
})

for (const [game, actions] of Object.entries({ sudoku: ['share', 'copy'], sliding: ['copy-link'] })) {
  test(`a ${game} link opens the same puzzle in the playground`, async ({ page, context }) => {
    await page.goto('/')
    const card = new Card(page.locator(`[data-puzzle=${game}]`))
    await card.expectState('ready')
    const address = page.url()
    await card.click('menu', ...actions)
    await expect(card.status).toHaveText('Copied.')
    expect(page.url()).toBe(address)

    const link = await clipboard(page)
    const opened = await context.newPage()
    await opened.goto(link)
    await new Card(opened.locator('[data-puzzle]')).expectValues(await card.values())
  })
}

test('the solver takes a dropped collection, and keeps its grid through a bad text', async ({ host }) => {
  const solver = await host.solver()
  await drop(solver, `Grid 01\n${formatSudoku(CLASSIC, 'grid')}\nGrid 02\n${formatSudoku(OTHER, 'grid')}`)
  await solver.click('next-puzzle')
  await expect.poll(() => solver.puzzle()).toEqual(OTHER)
  await expect(solver.status).toContainText('One solution')

  await solver.root.getByRole('textbox').fill('123456789\n987654321')
  await expect(solver.alert).toHaveText('The grid from line 1 has 2 rows instead of 9.')
  expect(await solver.puzzle()).toEqual(OTHER)
})
