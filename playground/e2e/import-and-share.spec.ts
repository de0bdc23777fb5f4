import { formatSudoku, generateSudoku } from '@puzzle-widgets/core'
import type { Page } from '@playwright/test'
import { Card } from './support/card.js'
import { CLASSIC, digitsOf } from './support/puzzles.js'
import { expect, test } from './support/test.js'

const OTHER = generateSudoku({ seed: 'imported' })
const THIRD = generateSudoku({ seed: 'from a sheet' })
const LINE = formatSudoku(OTHER)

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

test('Excel’s Unicode text and a GBK sheet with a title open, and so does a dropped file @sweep', async ({
  host,
}) => {
  const card = await host.sudoku({ puzzle: CLASSIC })
  await card.click('menu', 'more', 'import')
  await chooseFile(card, Buffer.from(`\uFEFF数独\r\n${formatSudoku(OTHER, 'csv')}`, 'utf16le'))
  await card.click('play')
  await card.expectValues(OTHER.cells)

  await card.click('menu', 'more', 'import')
  await chooseFile(card, Buffer.from('a3b1a3aca3b2'.repeat(27), 'hex'))
  await expect(card.alert).toContainText('Some characters could not be read')
  const gbkTitle = Buffer.from('cafdb6c0cce2c4bf', 'hex')
  await chooseFile(card, Buffer.concat([gbkTitle, Buffer.from(`,,,,,,,,\r\n${formatSudoku(THIRD, 'csv')}`)]))
  await card.click('play')
  await card.expectValues(THIRD.cells)

  await drop(card, CLASSIC)
  await card.click('play')
  await card.expectValues(digitsOf(CLASSIC))
})

for (const kind of ['sudoku', 'solver']) {
  test(`the ${kind} says that a title could not be read, and its encoding brings back the rules @sweep`, async ({
    host,
  }) => {
    const card = await host[kind]()
    const diagonal = generateSudoku({ variant: 'diagonal', seed: 'gbk' })
    // 对角线数独 in GBK.
    const title = Buffer.from('b6d4bdc7cfdfcafdb6c0', 'hex')
    if (kind === 'sudoku') await card.click('menu', 'more', 'import')
    await chooseFile(card, Buffer.concat([title, Buffer.from(`\r\n${diagonal.cells.join('')}`)]))
    await expect(card.root).toContainText('Some characters could not be read')
    await card.root.getByRole('combobox', { name: 'Encoding' }).selectOption('gb18030')
    await expect(card.root.getByRole('combobox', { name: 'Rules' })).toHaveValue('diagonal')
    await expect(card.root.getByRole('note')).toContainText('对角线数独')
    await expect(card.root).toContainText('One solution')
    await expect(card.root).not.toContainText('could not be read')
  })
}

for (const [game, actions] of Object.entries({
  sudoku: ['share', 'copy'],
  sliding: ['share', 'copy-link'],
})) {
  test(`a ${game} link opens the same puzzle in the playground @sweep`, async ({ page, context }) => {
    await page.goto('/')
    const card = new Card(page.locator(`[data-puzzle=${game}]`))
    await card.expectState('ready')
    const address = page.url()
    await card.click('menu', 'more', ...actions)
    await expect(card.status).toHaveText('Copied.')
    expect(page.url()).toBe(address)

    const link = await clipboard(page)
    const opened = await context.newPage()
    await opened.goto(link)
    await new Card(opened.locator('[data-puzzle]')).expectValues(await card.values())
  })
}
