import AxeBuilder from '@axe-core/playwright'
import { readFile } from 'node:fs/promises'
import { freezeTime } from './support/clock.js'
import { storedWins } from './support/database.js'
import { TWO_SLIDES } from './support/puzzles.js'
import { SlidingCard } from './support/sliding-card.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

const FIXTURE = '../packages/core/src/records/fixtures/backup-v1.json'

const nameField = (card) => card.root.getByLabel('Your name')
const leaders = (card) => card.root.getByRole('list', { name: 'Leaderboard' }).getByRole('listitem')

async function winIn(card, milliseconds) {
  await card.push(7)
  await card.root.page().clock.runFor(milliseconds)
  await card.push(8)
  await card.expectState('won')
}

async function download(card, action) {
  const [file] = await Promise.all([card.root.page().waitForEvent('download'), card.click(action)])
  return readFile(await file.path())
}

async function restore(card, file) {
  await card.root.locator('input[type=file]').setInputFiles(file)
}

test('a win asks for a name, remembers it, and celebrates only a new best', async ({ host, page }) => {
  await freezeTime(page)
  const card = await host.sliding({ puzzle: TWO_SLIDES })
  await winIn(card, 5000)
  await expect(card.panel).toContainText('New best time!')
  await nameField(card).fill('<b>张三</b>')

  await host.sliding({ puzzle: TWO_SLIDES, seed: 2 })
  await winIn(card, 9000)
  await expect(nameField(card)).toHaveValue('<b>张三</b>')
  await expect(card.panel).not.toContainText('New best time!')

  await page.reload()
  await card.click('menu', 'records')
  await expect(card.figure('Won')).toHaveText('2')
  await expect(card.figure('Average')).toHaveText('00:07.0')
  await expect(leaders(card)).toHaveText([/<b>张三<\/b>.*00:05\.0/])
  await expect(card.root.getByRole('img', { name: /The last 2 wins/ })).toBeVisible()
})

test('hints rank behind, a shown solution is no win, and the host may give the name', async ({
  host,
  page,
}) => {
  await freezeTime(page)
  const card = await host.sliding({ puzzle: TWO_SLIDES, userName: 'Slow' })
  await winIn(card, 9000)
  await expect(card.panel).toContainText('New best time!')
  await expect(nameField(card)).toHaveCount(0)

  await host.sliding({ puzzle: TWO_SLIDES, seed: 2, userName: 'Helped' })
  await card.click('hint')
  await expect(card.status).toHaveText('Move 7 left.')
  await winIn(card, 1000)
  await card.click('menu', 'restart', 'menu', 'reveal')
  await card.expectState('revealed')

  await card.click('menu', 'records')
  await expect(card.figure('Started')).toHaveText('3')
  await expect(card.figure('Won')).toHaveText('2')
  await expect(leaders(card)).toHaveText([/Slow/, /Helped/])
  await expect(leaders(card).last().getByRole('img', { name: 'with help' })).toBeVisible()
})

test('records export as CSV, clear after asking, and come back from a backup', async ({ host, page }) => {
  const card = await host.sliding({ puzzle: TWO_SLIDES, userName: '=张三' })
  await card.win()
  await card.click('menu', 'records')
  await expect(card.figure('Won')).toHaveText('1')
  expect(String(await download(card, 'csv'))).toMatch(/^\uFEFFdate,.*\r\n.*,won,'=张三,/)
  const backup = { name: 'backup.json', mimeType: 'application/json', buffer: await download(card, 'backup') }

  await card.click('clear', 'cancel')
  expect(await storedWins(page)).toHaveLength(1)
  await card.click('clear', 'confirm')
  await expect(card.panel).toContainText('No games yet')
  await page.reload()
  await card.click('menu', 'records')
  await expect(card.panel).toContainText('No games yet')

  await restore(card, { ...backup, buffer: backup.buffer.subarray(0, 80) })
  await expect(card.alert).toHaveText('This file is not a backup, or is damaged.')
  for (const report of ['Restored 1 entry.', 'Restored 0 entries.']) {
    await restore(card, backup)
    await expect(card.panel).toContainText(report)
    await expect(card.figure('Started')).toHaveText('1')
  }
})

test('games, preferences and results stored in format 1 open whole', async ({ host, page }) => {
  await host.open({ is: 'SudokuWidget', size: 4 }, { is: 'SlidingPuzzleWidget', size: 3 })
  const [sudoku, sliding] = [new SudokuCard(host.root(0)), new SlidingCard(host.root(1))]
  await sudoku.click('menu', 'records')
  await expect(sudoku.panel).toContainText('No games yet')
  await restore(sudoku, FIXTURE)
  await sliding.expectMoves(2)

  const { entries } = JSON.parse(await readFile(FIXTURE, 'utf8'))
  const { puzzle } = Object.entries(entries).find(([key]) => /^saves\/sudoku\/.*start$/.test(key))[1].setup
  await page.reload()
  await sudoku.expectState('playing')
  expect(await sudoku.puzzle()).toEqual(puzzle)
  await expect(sudoku.root.locator('[data-notes]')).toHaveCount(1)
  await expect(sudoku.button('redo')).toBeEnabled()
  await expect(sudoku.keypad).toHaveAttribute('data-keypad', 'docked')
  await sliding.click('menu', 'records')
  await expect(leaders(sliding)).toHaveText([/测试/])
})

test('the homepage cards and the records page follow play and the user', async ({ page }) => {
  await page.goto('/')
  const won = page.locator('[data-figure=won]')
  const card = new SlidingCard(page.locator('[data-puzzle=sliding]'))
  await expect(won).toHaveText('0')
  await card.click('level')
  await card.choose('3×3')
  await card.win()
  await expect(won).toHaveText('1')

  await page.getByRole('menuitem', { name: 'Records' }).click()
  await expect(page.locator('[data-puzzle=records]').last()).toContainText('Sliding puzzle 3×3')
  expect((await new AxeBuilder({ page }).include('[data-puzzle=records]').analyze()).violations).toEqual([])

  await page.getByRole('menuitem', { name: 'Home' }).click()
  await page.locator('header .el-select').click()
  await page.getByRole('option', { name: 'Guest' }).click()
  await expect(won).toHaveText('0')
  await card.expectState('ready')
})
