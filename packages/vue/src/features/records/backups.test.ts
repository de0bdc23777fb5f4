import { createMemoryStore } from '@puzzle-widgets/core'
import { readFile } from 'node:fs/promises'
import { vi } from 'vitest'
import { createBackup, restoreBackup } from '../../testing/backups.js'
import { GAP_IN_CORNER, TWO_SLIDES } from '../../testing/puzzles.js'
import { SlidingCard } from '../../testing/sliding-card.js'
import { SudokuCard } from '../../testing/sudoku-card.js'
import { eventually, expect, test } from '../../testing/test.js'

const FIXTURE = 'packages/core/src/saves/fixtures/backup-v1.json'

/** The content of the file that a button saves. */
async function download(card, action) {
  const made = vi.spyOn(URL, 'createObjectURL').mockClear()
  const saved = vi
    .spyOn(HTMLAnchorElement.prototype, 'click')
    .mockClear()
    .mockImplementation(() => {})
  await card.click(action)
  await eventually(() => expect(saved).toHaveBeenCalledOnce())
  return Buffer.from(await made.mock.lastCall[0].arrayBuffer())
}

test('records export as CSV, clear after asking, and come back from a backup', async ({ host }) => {
  const card = await host.sliding({ puzzle: TWO_SLIDES, userName: '=张三' })
  await card.win()
  await card.click('menu', 'records')
  await expect(card.figure('Won')).toHaveText('1')
  expect(String(await download(card, 'csv'))).toMatch(/^\uFEFFdate,.*\r\n.*,won,'=张三,/)
  const backup = await download(card, 'backup')

  await card.click('clear', 'cancel')
  expect(await host.storedWins()).toHaveLength(1)
  await card.click('clear', 'confirm')
  await expect(card.panel).toContainText('No games yet')
  await host.reload()
  await card.click('menu', 'records')
  await expect(card.panel).toContainText('No games yet')

  await card.chooseFile(backup.subarray(0, 80))
  await expect(card.alert).toHaveText('This file is not a backup, or is damaged.')
  for (const report of ['Restored 1 entry.', 'Restored 0 entries.']) {
    await card.chooseFile(backup)
    await expect(card.panel).toContainText(report)
    await expect(card.figure('Started')).toHaveText('1')
  }
})

test('linked actions, a pause and a second line of play open whole', async ({ host }) => {
  await restoreBackup(host.store, undefined, await readFile(FIXTURE.replace('v1', 'v1-linked'), 'utf8'))
  const card = await host.sliding({ puzzle: GAP_IN_CORNER })
  await card.expectState('paused')
  await expect(card.timer).toHaveText('00:09')
  await card.click('resume')
  await card.expectBoard('2 3 1 4/5 6 7 8/9 10 0 12/13 14 11 15')
  await expect(card.root.locator('[data-opponent=easy]')).toBePresent()
  await card.click('menu', 'other')
  await card.expectBoard('2 3 1 4/5 6 7 8/9 10 11 12/13 0 14 15')
})

test('games, preferences and results stored in format 1 open whole', async ({ host }) => {
  await host.open({ is: 'SudokuWidget', size: 4 }, { is: 'SlidingPuzzleWidget', size: 3 })
  const [sudoku, sliding] = [new SudokuCard(host.root(0)), new SlidingCard(host.root(1))]
  await sudoku.click('menu', 'records')
  await expect(sudoku.panel).toContainText('No games yet')
  await sudoku.chooseFile(await readFile(FIXTURE))
  await sliding.expectMoves(2)

  const { entries } = JSON.parse(await readFile(FIXTURE, 'utf8'))
  const { puzzle } = Object.entries(entries).find(([key]) => /^saves\/sudoku\/.*start$/.test(key))[1].setup
  await host.reload()
  await sudoku.expectState('playing')
  expect(sudoku.puzzle()).toEqual(puzzle)
  await expect(sudoku.root.locator('[data-notes]')).toHaveCount(1)
  await expect(sudoku.button('redo')).not.toBeDisabled()
  await expect(sudoku.keypad).toHaveAttribute('data-keypad', 'docked')
  await sliding.click('menu', 'records')
  await expect(sliding.root.getByRole('list', { name: 'Leaderboard' }).getByRole('listitem')).toHaveText([
    /测试/,
  ])
})

test('a restore from a card’s own panel can be read, though it brings a finished game and settings', async ({
  host,
}) => {
  const away = host.newTab(createMemoryStore())
  const there = await away.sudoku({ size: 4 })
  await there.toggleSetting('Hide the clock')
  await there.win()

  const card = await host.sudoku({ size: 4 })
  await card.click('menu', 'records')
  await card.chooseFile(await createBackup(away.store))
  await card.expectState('won')
  await expect(card.panel).toContainText('Restored')
  await expect(card.timer).toHaveCount(0)
})

test('settings of their own, marks of tries and results that name their ending open whole', async ({
  host,
}) => {
  await restoreBackup(host.store, undefined, await readFile(FIXTURE.replace('v1', 'v1-marked'), 'utf8'))
  const card = await host.sliding({ puzzle: GAP_IN_CORNER })
  await expect(card.timer).toHaveText('00:07')
  await expect(card.root.locator('[data-opponent=easy]')).toBePresent()
  await card.click('resume', 'menu', 'settings')
  await expect(card.panel.getByRole('switch', { name: 'Mark tiles in place' })).toHaveAttribute(
    'aria-checked',
    'false',
  )

  await host.sliding({ puzzle: TWO_SLIDES, saveKey: 'new' })
  await card.click('menu', 'records')
  await expect(card.figure('Started')).toHaveText('2')
  await expect(card.root.getByRole('list', { name: 'Leaderboard' })).toContainText('Zoë')
  await card.click('close')
  await card.win()
  expect(host.events('complete')).toMatchObject([{ assisted: true }])
})
